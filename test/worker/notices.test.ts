import { evictDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";
import { quietUntil } from "../../worker/notices/quiet-hours.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, CLEO, DEV, newGame, request, START, skip } from "./client.ts";
import { stackHands } from "./mean-phases.ts";
import { withPush } from "./receivers.ts";

const settings = async (game, seat) => (await game.request(seat, "/notices")).body;

async function watched(players = 3, details = {}) {
  const game = await newGame(players, details);
  const phones = [];
  for (let seat = 0; seat < players; seat++) phones.push(await withPush(game, seat));
  /** Lets the usual delay pass, and returns the headlines that each seat got. */
  async function told(ms = MINUTE) {
    await game.pass(ms);
    return Promise.all(phones.map(({ titles }) => titles()));
  }
  return { game, phones, told };
}

describe("what is told", () => {
  test("a turn, with the news, the deadline and the link, though a tab is open", async () => {
    const game = await newGame();
    const phone = await withPush(game, BOB, { timeZone: "Asia/Tokyo" });
    await game.listen(BOB);
    await game.play(ANN, { claim: "It folds." });
    await game.evict();
    await game.pass(MINUTE - 1);
    expect(await phone.take()).toEqual([]);
    await game.pass(1);
    const [{ title, body, link, tag }, ...more] = await phone.take();
    expect([title, more]).toEqual(["Your turn · In a Pickle with Ann and Cleo", []]);
    expect(body).toMatch(
      /^Ann put .*It folds.*\nPlay a card.* 2 days, until Sun,? 3 Jan, 21:01 GMT\+9\. You can challenge .* until Sat,? 2 Jan, 21:00 GMT\+9\.$/,
    );
    expect([link, tag]).toEqual([`https://pickle.test/g/${game.id}#${game.secret(BOB)}`, game.id]);
  });

  test("everyone waited on in a challenge is told once, and everyone hears the end", async () => {
    const { game, told } = await watched(3, { options: { rowsToWin: 1 } });
    await game.play(ANN);
    await game.move(CLEO, { type: "challenge", play: 1 });
    expect(await told()).toEqual([["Your card is challenged"], [], []]);
    await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
    expect(await told()).toEqual([[], ["A vote needs you"], ["A vote needs you"]]);
    await game.move(BOB, { type: "vote", play: 1, fits: false });
    expect(await told()).toEqual([[], [], []]);
    await game.move(CLEO, { type: "vote", play: 1, fits: true });
    expect(await told()).toEqual([[], ["Your turn"], []]);
    await game.finish();
    expect(await told(DAY)).toEqual(Array(3).fill(["The game is over"]));
  });

  test("a card that could take a row and the round that it starts are one message", async () => {
    const { game, phones, told } = await watched(4);
    for (const seat of [ANN, BOB, CLEO]) {
      const { table } = await game.play(seat);
      if (seat === CLEO) break;
      for (const judge of [CLEO, DEV])
        await game.move(judge, { type: "vote", play: table.plays, fits: true });
    }
    await game.pass(MINUTE);
    const [notice, ...more] = await phones[ANN].take();
    expect([notice.title, more]).toEqual([expect.stringMatching(/could take the row/), []]);
    expect(notice.body).toMatch(/thumbs up.*ahead of your go/);
    expect((await told(0))[DEV]).toEqual(["Your go in the Pickle Round"]);
  });

  test("an ordinary card is told to those who asked, and to the rest once it needs their thumb", async () => {
    const { game, told } = await watched(4);
    await game.request(DEV, "/notices", { everyCard: true }, "PUT");
    const asked = [`Does ${(await game.play(ANN)).table.open.card} fit?`];
    expect(await told()).toEqual([[], ["Your turn"], [], asked]);
    await game.play(BOB);
    expect(await told()).toEqual([[], [], asked, []]);
  });

  test("a move that came back waits for the next notice, which doesn't name its card", async () => {
    const { game, phones, told } = await watched();
    // A word that no notice could have for any other reason.
    await game.rewrite(({ state }) => state.players[CLEO].hand.splice(0, 1, "Zyzzyva"));
    const { table } = await game.play(CLEO, { early: true });
    expect(table.held.card).toBe("Zyzzyva");
    await game.play(ANN);
    expect((await told())[CLEO]).toEqual([]);
    await game.move(BOB, SKIP);
    await game.pass(MINUTE);
    const [notice] = await phones[CLEO].take();
    expect(notice.body).toMatch("came back, because that row changed");
    expect(JSON.stringify(notice)).not.toMatch(/zyzzyva/i);
  });

  test("a week's warning comes before deletion, counted from the last move", async () => {
    const { game, told } = await watched(2, { pace: "live" });
    for (let moves = 0; moves < 30; moves++) {
      await game.pass(3 * DAY);
      await game.move(moves % 2, SKIP);
    }
    await told();
    expect(await told(173 * DAY - MINUTE - 1)).toEqual([[], []]);
    expect(await told(7 * DAY)).toEqual(Array(2).fill(["This game will soon be deleted"]));
    expect((await game.request(ANN, "")).status).toBe(200);
  });

  test("MEAN! is served by the same notifier", async () => {
    const { told } = await watched(2, { game: "mean" });
    expect(await told()).toEqual([["Your turn"], []]);
  });
});

test("in MEAN!, every card is told to those who asked, but not to its own player", async () => {
  const { game, told } = await watched(4, { game: "mean" });
  await stackHands(game, [9, 11]);
  for (const seat of [ANN, DEV]) await game.request(seat, "/notices", { everyCard: true }, "PUT");
  await game.move(ANN, { type: "play", step: 0, card: 9, count: 1, direction: "up" });
  expect(await told()).toEqual([[], ["Your turn"], [], ["Just played: a 9"]]);
});

describe("when", () => {
  test("after a tenth of the time allowed, if that is under a minute", async () => {
    const { told } = await watched(2, { pace: { turnSeconds: 100 } });
    expect(await told(10 * SECOND - 1)).toEqual([[], []]);
    expect(await told(1)).toEqual([["Your turn"], []]);
  });

  test("ten quick turns leave one notice, for whoever is still needed", async () => {
    const { game, told } = await watched();
    for (let turn = 0; turn < 10; turn++) {
      await game.move(turn % 3, SKIP);
      await game.pass(15 * SECOND);
    }
    expect(await told(HOUR)).toEqual([[], ["Your turn"], []]);
  });

  test("one reminder, with a quarter left, however often the game is paused", async () => {
    const { game, told } = await watched(2);
    await told(HOUR);
    const pauseADay = async () => {
      await game.request(BOB, "/pause", {});
      expect(await told(DAY)).toEqual([[], []]);
      return (await game.request(BOB, "/resume", {})).body.deadline - Date.now();
    };
    expect([await pauseADay(), await pauseADay()]).toEqual([47 * HOUR, 47 * HOUR]);
    expect(await told(35 * HOUR - 1)).toEqual([[], []]);
    expect(await told(1)).toEqual([["Reminder: Your turn"], []]);
    expect(await pauseADay()).toBe(12 * HOUR);
    expect(await told(12 * HOUR - 1)).toEqual([[], []]);
  });

  test("the turn after an open card has one reminder, and outlasts that card's clock", async () => {
    const { game, phones, told } = await watched(4);
    await game.play(ANN);
    await game.move(DEV, { type: "vote", play: 1, fits: true });
    await game.pass(MINUTE);
    expect((await phones[BOB].take())[0].headers.ttl).toBe(`${(2 * DAY) / SECOND}`);
    expect((await told(48 * HOUR))[BOB]).toEqual(["Reminder: Your turn"]);
  });

  test("however many questions are open, each is told once", async () => {
    const { game, told } = await watched(6, { options: { jury: true } });
    await game.pass(2 * DAY);
    for (const name of "UVWXYZ") await game.request(null, "/jury", { name });
    for (const seat of [0, 2, 3, 4, 5]) await game.ballot(BOB, "relink", seat);
    for (const kind of ["remove", "offer", "bot", "end"]) await game.ballot(BOB, kind, ANN);
    await told();
    expect((await told(HOUR)).flat()).toEqual([]);
  });

  test("a sleeping game sends no reminder", async () => {
    const { told } = await watched(2);
    await told(5 * DAY);
    expect(await told(100 * DAY)).toEqual([[], []]);
  });

  test.each([
    [48, 11 * HOUR],
    [10, MINUTE],
  ])(
    "in quiet hours, with %i hours for the turn, a notice comes after %i ms",
    async (hours, wait) => {
      const { game, told } = await watched(2, { pace: { turnSeconds: hours * 3600 } });
      const wishes = { timeZone: "Asia/Tokyo", quietHours: { from: "20:30", to: "08:00" } };
      await game.request(ANN, "/notices", wishes, "PUT");
      expect(await told(wait - 1)).toEqual([[], []]);
      expect(await told(1)).toEqual([["Your turn"], []]);
    },
  );

  test.each([
    ["a minute", "12:09", 600, MINUTE],
    ["half an hour", "21:30", 36_000, MINUTE],
    ["two hours", "20:00", 36_000, 8 * HOUR],
    ["three hours", "19:00", 36_000, 7 * HOUR],
  ])(
    "quiet hours that end %s before a deadline make one notice, in time",
    async (_, to, turnSeconds, wait) => {
      const { game, told } = await watched(2, { pace: { turnSeconds } });
      await game.request(ANN, "/notices", { quietHours: { from: "11:00", to } }, "PUT");
      expect(await told(wait - 1)).toEqual([[], []]);
      expect((await told(1))[ANN]).toHaveLength(1);
      expect(await told(turnSeconds * SECOND - wait - 1)).toEqual([[], []]);
    },
  );

  test("quiet hours end by the wall clock on the night that it goes forward", () => {
    const contact = { timeZone: "Europe/London", quietHours: { from: "22:00", to: "08:00" } };
    expect(quietUntil(contact, Date.parse("2027-03-27T23:00Z"))).toBe(
      Date.parse("2027-03-28T07:00Z"),
    );
    expect(quietUntil(contact, Date.parse("2027-03-28T07:00Z"))).toBeNull();
  });

  test("anyone can nudge whoever holds the game up, once in 12 hours", async () => {
    const { game, told } = await watched();
    await told();
    expect((await game.request(ANN, "/nudge", {})).status).toBe(409);
    expect((await game.request(BOB, "/nudge", {})).body.news.at(-1).text).toBe("Bob nudged Ann.");
    expect(await told(12 * HOUR - SECOND)).toEqual([["Your turn (a nudge from Bob)"], [], []]);
    const { status, headers } = await game.request(BOB, "/nudge", {});
    expect([status, headers.get("Retry-After")]).toEqual([429, "1"]);
    skip(SECOND);
    expect((await game.request(BOB, "/nudge", {})).status).toBe(200);
  });
});

describe("a receiver that fails", () => {
  test("with 500 is shown at once, retried for a bounded time, and cleared by a test", async () => {
    const { game, phones } = await watched(2);
    await phones[ANN].reply({ status: 500 });
    await game.pass(MINUTE);
    expect((await game.view(ANN)).yours.notices).toBe("failing");
    await game.pass(DAY);
    expect(await phones[ANN].take()).toHaveLength(7);
    expect((await game.view(ANN)).yours.notices).toBe("failing");
    expect((await settings(game, ANN)).push.failure).toBe(
      "The push service is having trouble (500).",
    );
    await phones[ANN].reply({});
    await game.request(ANN, "/notices/test", {});
    expect((await game.request(ANN, "/notices/test", {})).status).toBe(429);
    await game.pass(0);
    expect(await phones[ANN].titles()).toEqual(["Notifications are working"]);
    expect((await game.view(ANN)).yours.notices).toBe("on");
  });

  test.each([429, 406])("with %i is left alone for as long as it asks", async (status) => {
    const { phones, told } = await watched(2);
    await phones[ANN].reply({ status, headers: { "Retry-After": "600" } });
    await told();
    expect(await told(10 * MINUTE - 1)).toEqual([[], []]);
    expect(await told(1)).toEqual([["Your turn"], []]);
  });

  test.each([404, 410])("with %i is dropped", async (status) => {
    const { game, phones } = await watched(2);
    await phones[ANN].reply({ status });
    await game.pass(3 * DAY);
    expect(await phones[ANN].take()).toHaveLength(1);
    expect((await settings(game, ANN)).push).toEqual({
      endpoints: [],
      failure: expect.stringMatching("lapsed"),
    });
  });

  test("by hanging holds up no move, and loses none", async () => {
    const { game, phones } = await watched(2);
    await phones[ANN].reply({ hang: true });
    const now = Date.now() + MINUTE;
    vi.useRealTimers().useFakeTimers({ now, toFake: ["Date", "setTimeout", "clearTimeout"] });
    let hasGivenUp = false;
    const alarm = game.runAlarm().then(() => (hasGivenUp = true));
    await expect.poll(phones[ANN].take).toHaveLength(1);
    await game.move(ANN, SKIP);
    expect(hasGivenUp).toBe(false);
    // From inside, since only its own object may end a request.
    await game.inside(() => void vi.advanceTimersByTime(10 * SECOND));
    await alarm;
    await game.pass(HOUR);
    expect((await game.view()).waitingOn).toEqual([BOB]);
    expect([await phones[ANN].titles(), await phones[BOB].titles()]).toEqual([[], ["Your turn"]]);
  });
});

describe("Web Push", () => {
  test("a message is signed with the site's lasting key, unpadded, and kept until the deadline", async () => {
    const { game, phones } = await watched(2);
    await game.pass(MINUTE);
    const [{ headers, vapid, bytes }] = await phones[ANN].take();
    expect(vapid).toMatchObject({
      ...(await request("/push/key")).body,
      aud: "https://fcm.googleapis.com",
      sub: "https://pickle.test",
    });
    expect(headers).toMatchObject({
      ttl: `${(START + 2 * DAY - Date.now()) / SECOND}`,
    });
    expect(headers).not.toHaveProperty("topic");
    expect(bytes).toBeLessThan(1000);
  });

  test("a message is declarative too, so that Safari opens the right link by itself", async () => {
    const { game, phones } = await watched(2);
    await game.pass(MINUTE);
    const [{ web_push, notification, title, body, link, tag }] = await phones[ANN].take();
    expect([web_push, notification]).toEqual([8030, { title, body, navigate: link, tag }]);
  });

  test("a token is used by every game for hours, and renewed before it lapses", async () => {
    skip(500 * DAY);
    const tokenAfter = async (time) => {
      skip(time);
      const { game, phones } = await watched(2);
      await game.pass(MINUTE);
      await evictDurableObject(env.SITE.getByName("site"));
      const [{ headers, vapid }] = await phones[ANN].take();
      expect(vapid.exp * SECOND).toBeGreaterThan(Date.now() + HOUR);
      return headers.authorization;
    };
    const first = await tokenAfter(0);
    expect(await tokenAfter(2 * HOUR)).toBe(first);
    expect(await tokenAfter(9 * HOUR)).not.toBe(first);
  });

  test("the longest names and claims still fit a message", async () => {
    const long = (count) => "👨‍👩‍👧‍👦".repeat(count);
    const { game, phones } = await watched(3, { players: [long(32), "Bob", long(31)] });
    await game.play(ANN, { claim: "語".repeat(500) });
    await game.move(CLEO, { type: "challenge", play: 1, reason: "語".repeat(500) });
    await game.move(ANN, { type: "defend", play: 1, text: long(160) });
    await game.pass(MINUTE);
    expect((await phones[BOB].take())[0].bytes).toBeLessThan(4096);
  });

  test.each([
    "http://fcm.googleapis.com/x",
    "https://fcm.googleapis.com.example.com/x",
    "https://fcm.googleapis.com@example.com/x",
    "https://fcm.googleapis.com:8443/x",
    "https://notpush.apple.com/x",
    "nonsense",
  ])("%s is refused as an endpoint", async (endpoint) => {
    const subscription = { endpoint, keys: { p256dh: "A".repeat(87), auth: "A".repeat(22) } };
    const { status, body } = await (await newGame()).request(ANN, "/push", { subscription }, "PUT");
    expect([status, body.error.message]).toEqual([
      400,
      expect.stringMatching("^subscription.endpoint"),
    ]);
  });

  test("a subscription whose keys aren't real is dropped", async () => {
    const game = await newGame();
    const subscription = {
      endpoint: "https://fcm.googleapis.com/x",
      keys: { p256dh: "A".repeat(87), auth: "A".repeat(22) },
    };
    await game.request(ANN, "/push", { subscription }, "PUT");
    await game.pass(MINUTE);
    expect((await settings(game, ANN)).push).toEqual({
      endpoints: [],
      failure: expect.stringMatching("lapsed"),
    });
  });

  test("the others see that a player has alerts, and nothing of their settings", async () => {
    const game = await newGame();
    const before = await game.view(BOB);
    await withPush(game, ANN);
    before.seats[ANN].hasAlerts = true;
    expect(await game.view(BOB)).toEqual(before);
    expect((await settings(game, BOB)).push.endpoints).toEqual([]);
    expect((await game.request(null, "/notices")).status).toBe(403);
  });
});
