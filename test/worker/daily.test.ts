import { describe, expect, test, vi } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, create, DEV, GROUP, newGame, skip } from "./client.ts";
import { AT_SEVEN, act, endDay, newDaily, playDays } from "./daily-phases.ts";
import { copyOf, put } from "./operator.ts";
import { newDiscord, withEmail, withPush } from "./receivers.ts";

const endsAt = async (game) => new Date((await game.view()).deadline).toISOString().slice(5, 16);
const errorOf = async (answer) => (await answer).body.error;
const toStep = (game, step) => game.playUntil(({ table }) => table.step === step);

describe("a new table", () => {
  test("has no lobby, and its maker plays at once while others walk in", async () => {
    const game = await newGame(1, { game: "daily", openSeats: 3 });
    expect(await game.view(ANN)).toMatchObject({ status: "playing", legal: ["play", "pass"] });
    expect((await game.view(await game.join("Bob"))).table.hand).toHaveLength(7);
  });

  test.each([
    [{ bots: 1 }, /Daily Pickle has no bots/],
    [{ options: { ...AT_SEVEN, timeZone: "Madrid" } }, /^options.timeZone /],
    [{ options: { ...AT_SEVEN, closesAt: "7" } }, /^options.closesAt /],
  ])("%o is refused by name", async (details, message) => {
    expect((await errorOf(create({ game: "daily", ...details }))).message).toMatch(message);
  });

  test("can follow another game, without its bots", async () => {
    const game = await newGame(2, { bots: 1, options: { rowsToWin: 1 } });
    await game.finish();
    await game.request(ANN, "/rematch", { game: "daily", options: AT_SEVEN });
    const { status, seats } = await (await game.rematch([BOB])).view(0);
    expect([status, seats.map(({ name }) => name).sort()]).toEqual(["playing", ["Ann", "Bob"]]);
  });
});

describe("the wall clock", () => {
  test("a day never ends early", async () => {
    const game = await newDaily(2);
    await act(game, ANN, BOB);
    await game.pass((await game.view()).deadline - Date.now() - 1);
    expect([(await game.view()).table.step, await endsAt(game)]).toEqual([1, "01-02T06:00"]);
    await game.pass(1);
    expect([(await game.view()).table.step, await endsAt(game)]).toEqual([2, "01-03T06:00"]);
  });

  test("days keep their hour through both changes of the clocks", async () => {
    for (const [start, expected] of [
      ["2100-03-26T12:00Z", ["03-27T06:00", "03-28T05:00"]],
      ["2100-10-29T12:00Z", ["10-30T05:00", "10-31T06:00"]],
    ]) {
      vi.setSystemTime(Date.parse(start));
      const game = await newDaily(1);
      const first = await endsAt(game);
      await playDays(game, 1, ANN);
      expect([first, await endsAt(game)]).toEqual(expected);
    }
  });

  test("after a pause or a sleep, the day runs to the first such hour that is twelve hours away", async () => {
    const game = await newDaily(2);
    await game.request(ANN, "/pause", {});
    await game.pass(2 * DAY + 9 * HOUR + 17 * MINUTE);
    await game.request(BOB, "/resume", {});
    expect(await endsAt(game)).toBe("01-05T06:00");
    await game.pass(10 * DAY - 9 * HOUR);
    expect(await game.view()).toMatchObject({ asleep: true, table: { step: 1 } });
    await game.move(ANN, { type: "wake" });
    expect(await endsAt(game)).toBe("01-14T06:00");
  });

  test.each([2, 9])(
    "after an outage of %i days, no card is lost and one notice goes",
    async (days) => {
      const game = await newDaily(3);
      const phone = await withPush(game, BOB);
      await act(game, ANN, BOB, CLEO);
      await game.pass(HOUR);
      await phone.take();
      skip(days * DAY);
      await game.evict();
      await game.runAlarm();
      await game.pass(10 * MINUTE);
      const { table, deadline, asleep } = await game.view(BOB);
      expect([table.step, table.entries.length, asleep]).toEqual([2, 3, false]);
      expect(deadline - Date.now()).toBe(17 * HOUR - 10 * MINUTE);
      expect(await phone.take()).toHaveLength(1);
    },
  );
});

describe("notices", () => {
  test("one a day has the winning joke and the question, and nobody is reminded or nudged", async () => {
    const game = await newDaily(3);
    const [inbox, phone] = [await withEmail(game, CLEO), await withPush(game, BOB)];
    await game.move(ANN, { type: "play", step: 1, blank: "Teapot", claim: "It <b>pours</b>." });
    await playDays(game, 1, BOB, CLEO);
    const { n } = (await game.view(ANN)).table.entries.find(({ yours }) => yours);
    await game.move(BOB, { type: "vote", step: 2, picks: [n] });
    await game.pass(HOUR);
    for (const channel of [inbox, phone]) await channel.take();
    await endDay(game);
    await game.pass(HOUR);
    await act(game, ANN);
    expect((await errorOf(game.request(ANN, "/nudge", {}))).code).toBe("not_now");
    await game.pass(DAY - HOUR - 1);
    const { table, seats } = await game.view();
    const [mails, pushes] = [await inbox.take(), await phone.take()];
    expect([mails.length, pushes.length]).toEqual([1, 1]);
    expect(mails[0].subject).toBe(table.question.text);
    expect(mails[0].text).not.toMatch("You have");
    for (const words of [mails[0].text, JSON.stringify(pushes[0])]) {
      expect(words).toMatch("It <b>pours</b>.");
      expect(words).toMatch(table.question.text);
    }
    expect(mails[0].html).toMatch("It &lt;b&gt;pours");
    expect(seats.map(({ lateAt }) => lateAt)).toEqual([null, null, null]);
  });

  test("a laugh is in one mail, and not in each day's", async () => {
    const game = await newDaily(2);
    const inbox = await withEmail(game, BOB);
    await game.move(BOB, { type: "play", step: 1, blank: "Teapot" });
    await endDay(game);
    await game.move(ANN, { type: "vote", step: 2, picks: [], laughs: [1] });
    await playDays(game, 3, ANN);
    const mails = await inbox.take();
    expect(mails.map(({ text }) => text.includes("has laughed"))).toEqual([false, true, false]);
  });

  test("someone who has drifted off hears only of posters", async () => {
    const game = await newDaily(2);
    const inbox = await withEmail(game, BOB);
    await playDays(game, 1, ANN, BOB);
    await playDays(game, 16, ANN);
    const subjects = (await inbox.take()).map(({ subject }) =>
      /What|poster of week \d/.exec(subject),
    );
    expect(subjects.join()).toBe("What,What,What,poster of week 1,poster of week 2");
  });

  test("a card that is being guessed at is in no notice, log, export or other view", async () => {
    const game = await newDaily(3);
    const [inbox, phone, chat] = [
      await withEmail(game, CLEO),
      await withPush(game, CLEO),
      newDiscord(),
    ];
    await game.request(ANN, "/webhook", { url: chat.to }, "PUT");
    const [card] = (await game.view(ANN)).table.hand;
    await game.move(ANN, { type: "play", step: 1, card, claim: "Xyzzy" });
    await endDay(game);
    await game.move(BOB, { type: "guess", step: 2, n: 1, card });
    await game.move(BOB, { type: "vote", step: 2, picks: [], laughs: [1] });
    const allSeen = async () => {
      await game.pass(HOUR);
      const answers = [CLEO, GROUP].flatMap((seat) =>
        ["", "/log", "/export"].map(async (path) => (await game.request(seat, path)).body),
      );
      const all = await Promise.all([...answers, inbox.take(), phone.take(), chat.take()]);
      return all.map((one) => JSON.stringify(one).includes("Xyzzy"));
    };
    expect(await allSeen()).toEqual(Array(9).fill(false));
    await endDay(game);
    expect(await allSeen()).toEqual(Array(9).fill(true));
  });

  test("the group's chat gets one post a day, which waits for nobody", async () => {
    const game = await newDaily(3);
    const chat = newDiscord();
    await game.request(ANN, "/webhook", { url: chat.to }, "PUT");
    await game.pass(HOUR);
    await chat.take();
    await playDays(game, 2, ANN, BOB, CLEO);
    await game.pass(HOUR);
    const posts = (await chat.take()).map(({ content }) => content);
    expect(posts).toEqual(Array(2).fill(expect.stringMatching(/Today: What/)));
    expect(posts.join()).not.toMatch("Over to");
  });
});

describe("lasting", () => {
  test("the album has every poster, under the names of its time, and the record keeps one", async () => {
    const game = await newDaily(2);
    await toStep(game, 9);
    await game.request(BOB, "/leave", {});
    await toStep(game, 23);
    expect(await game.join("Cleo")).toBe(BOB);
    await toStep(game, 72);
    const first = (await game.request(GROUP, "/album")).body;
    const second = (await game.request(GROUP, `/album?from=${first.next}`)).body;
    const posters = [...first.events, ...second.events];
    expect([posters.map(({ week }) => week), second.next]).toEqual([
      range(10).map((n) => 10 - n),
      null,
    ]);
    expect([posters[0].names[BOB], posters[9].names[BOB]]).toEqual(["Cleo", "Bob"]);
    expect(JSON.stringify(await game.record()).match(/"champions"/g)).toHaveLength(1);
    const { events } = (await game.request(ANN, "/export")).body;
    expect(events.filter(({ type }) => type === "week")).toHaveLength(10);
    expect((await errorOf(game.request(GROUP, "/album?from=x"))).code).toBe("malformed");
  });

  test("a backup brings back the day, and the album", async () => {
    const game = await newDaily(3);
    await toStep(game, 10);
    const standing = async () => [
      (await game.view(ANN)).table,
      (await game.request(GROUP, "/album")).body,
    ];
    const [before, copy] = [await standing(), await copyOf(game)];
    await game.inside((storage) => storage.deleteAll());
    await game.evict();
    expect(await put(game, copy)).toBe("restored");
    expect([await standing(), before[1].events.length]).toEqual([before, 1]);
  });

  test("the limits on talk and changes count afresh each week", async () => {
    const game = await newDaily(2);
    const chat = () => errorOf(game.request(ANN, "/chat", { text: "Hello" }));
    await game.rewrite((record) => Object.assign(record, { talkCount: 10_000, version: 100_000 }));
    expect((await chat()).code).toBe("limit_reached");
    await game.pass(7 * DAY);
    expect(await chat()).toBeUndefined();
  });

  test("any player can close the table, or open it", async () => {
    const game = await newDaily(2);
    await playDays(game, 3, ANN);
    const newcomer = await game.join("Cleo");
    expect((await game.request(ANN, "/close", {})).body.takesLatecomers).toBe(false);
    expect((await game.request(newcomer, "/open", {})).body.takesLatecomers).toBe(true);
  });

  test("those who have played lately can remove anyone, after three days", async () => {
    const game = await newDaily(4);
    await playDays(game, 1, ANN, BOB, CLEO, DEV);
    await playDays(game, 1, ANN, BOB, DEV);
    const asked = { kind: "remove", target: DEV };
    expect((await errorOf(game.request(CLEO, "/ballot", asked))).code).toBe("not_now");
    await game.ballot(ANN, "remove", DEV);
    expect((await game.ballot(BOB, "remove", DEV)).ballots).toMatchObject([{ voters: [ANN, BOB] }]);
    await playDays(game, 2, ANN, DEV);
    expect((await game.view()).seats[DEV].role).toBe("player");
    await playDays(game, 1, ANN, DEV);
    expect((await game.view()).seats[DEV].role).toBe("gone");
    for (const kind of ["offer", "bot"])
      expect((await errorOf(game.request(ANN, "/ballot", { kind, target: CLEO }))).code).toBe(
        "not_now",
      );
  });

  test("an end takes three days, and falls to any no", async () => {
    const game = await newDaily(3);
    await playDays(game, 2, ANN, BOB, CLEO);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    await playDays(game, 2, ANN);
    expect((await game.ballot(CLEO, "end", undefined, false)).ballots).toEqual([]);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    await game.pass(3 * DAY - 1);
    expect((await game.view()).status).toBe("playing");
    await game.pass(1);
    expect((await game.view()).status).toBe("over");
  });

  test("the days go on while an agreed end waits for a no", async () => {
    const game = await newDaily(3);
    await playDays(game, 2, ANN, BOB, CLEO);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    await playDays(game, 2, ANN, CLEO);
    expect(await game.view()).toMatchObject({
      ballots: [{ kind: "end", effectiveAt: expect.any(Number) }],
      deadline: expect.any(Number),
      table: { step: 5 },
    });
  });

  test("it goes on for a lone player", async () => {
    const game = await newDaily(2);
    await game.request(BOB, "/leave", {});
    await playDays(game, 2, ANN);
    expect(await game.view()).toMatchObject({ status: "playing", table: { step: 3 } });
  });
});
