import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY, MINUTE, SECOND } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, newGame } from "./client.ts";
import { playFirstCard, toStep } from "./party-phases.ts";
import { newDiscord, withEmail, withPush } from "./receivers.ts";

const newParty = (players, details) =>
  newGame(players, { game: "party", options: { cards: 4 }, ...details });
const inGerman = async (game, seat) => (await game.request(seat, "?lang=de")).body;

test("a verdict has the joke, the challenges, the defence and every thumb", async () => {
  const game = await newGame(4);
  const { card, judged } = (await game.play(ANN, { claim: "Trust me." })).table.open;
  await game.move(BOB, { type: "challenge", play: 1, reason: "Never." });
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  for (const seat of [BOB, CLEO, DEV])
    await game.move(seat, { type: "vote", play: 1, fits: seat !== BOB });
  expect((await game.log()).find(({ type }) => type === "stands").argument).toMatchObject({
    joke: { card, claim: "Trust me.", cards: judged.map(({ card }) => ({ card })) },
    challenges: [{ seat: BOB, reason: "Never." }],
    defence: "It folds.",
    thumbs: [null, false, true, true],
  });
});

test("your own verdict and the laughs at your card outlast any amount of other news", async () => {
  const game = await newGame(3);
  await game.toVote();
  await game.request(CLEO, "/react", { n: 2, emoji: "😂" });
  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  for (const _ of range(70)) await game.request(BOB, "/chat", { text: "Hm." });
  await game.evict();
  const [laugh, verdict, ...rest] = (await game.view(ANN)).news;
  expect([laugh.type, laugh.joke.card, verdict.type]).toEqual(["react", verdict.card, "stands"]);
  expect(new Set(rest.map(({ type }) => type))).toEqual(new Set(["chat"]));
  expect((await game.view(BOB)).news.map(({ type }) => type)).not.toContain("stands");
});

test("only a play that was left ready says so", async () => {
  const game = await newGame(3);
  await game.play(BOB, { early: true, row: 1 });
  await game.play(ANN);
  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  await game.play(CLEO, { row: 2 });
  const plays = (await game.log()).filter(({ type }) => type === "play");
  expect(plays.map(({ wasReady }) => wasReady)).toEqual([undefined, true, undefined]);
});

test("a ready phrase is read in each reader's language, on the page and in mail", async () => {
  const game = await newGame(3);
  const inbox = await withEmail(game, CLEO);
  await game.request(CLEO, "/notices", { language: "de", isLanguageChosen: true }, "PUT");
  await game.play(ANN, { claim: { phrase: "folds" } });
  await game.move(BOB, { type: "challenge", play: 1, reason: { phrase: "proveIt" } });
  await game.move(ANN, { type: "defend", play: 1, text: { phrase: "tinyOne" } });
  const said = ({ table: { open } }) => [open.claim, open.challenges[0].reason, open.defence];
  expect(said(await game.view(BOB))).toEqual(["It folds up.", "Prove it!", "It’s a tiny one."]);
  const german = said(await inGerman(game, CLEO));
  expect(german).toEqual(["Ist faltbar.", "Beweis es!", "Im Miniformat!"]);
  await game.pass(MINUTE);
  const { text } = (await inbox.take()).at(-1);
  for (const phrase of german) expect(text).toContain(phrase);
});

test.each([{ phrase: "constructor" }, { phrase: "toy", more: 1 }, { say: "bots.it" }])(
  "%j is no remark",
  async (claim) => {
    const game = await newParty(3);
    const [card] = (await game.view(ANN)).table.hand;
    const { body } = await game.send(ANN, { type: "play", step: 1, card, row: 0, claim });
    expect(body.error.code).toBe("malformed");
  },
);

test("a phrase on a ballot isn't taken for a bot's", async () => {
  const game = await newParty(3);
  for (const seat of [ANN, BOB, CLEO])
    await playFirstCard(game, seat, { claim: { phrase: "toy" } });
  expect((await game.view()).table.entries).toMatchObject(
    Array(3).fill({ claim: "It’s a toy one.", isBots: false }),
  );
});

test("the mail that asks for a vote has the first entries, and names no player of one", async () => {
  const game = await newParty(7);
  const inbox = await withEmail(game, ANN);
  for (const seat of range(7)) await playFirstCard(game, seat, { claim: `Joke <${seat}>` });
  await game.pass(MINUTE);
  const { text, html } = (await inbox.take()).at(-1);
  const claims = (await game.view()).table.entries.map(({ claim }) => claim);
  expect(text.match(/Joke <\d>/g)).toEqual(claims.slice(0, 5));
  expect(text).toContain("These, and 2 more");
  expect(text.slice(text.indexOf("These, and"), text.lastIndexOf("Joke"))).not.toMatch(
    /\b(Bob|Cleo|Dev|Fay)\b/,
  );
  expect(html).toContain("Joke ");
  expect(html).not.toContain("Joke <");
});

test("a party's end is told after its finale, and only the mail's body has the ranking", async () => {
  const game = await newParty(3);
  const [inbox, phone] = [await withEmail(game, CLEO), await withPush(game, CLEO)];
  const chat = newDiscord();
  await game.request(ANN, "/webhook", { url: chat.to }, "PUT");
  await toStep(game, 5);
  await game.pass(MINUTE);
  await Promise.all([inbox.take(), phone.titles(), chat.take()]);
  const { n } = (await game.view(BOB)).table.entries.find(({ yours }) => yours);
  await game.move(CLEO, { type: "vote", step: 5, picks: [n] });
  await game.move(ANN, { type: "vote", step: 5, picks: [n] });
  const { ranking, seats } = await game.move(BOB, { type: "vote", step: 5, picks: [] });
  await game.pass(55 * SECOND);
  expect([await phone.titles(), await inbox.take(), await chat.take()]).toEqual([[], [], []]);
  await game.pass(2 * MINUTE);
  const [[title], [{ subject, text }]] = [await phone.titles(), await inbox.take()];
  expect(`${title} ${subject}`).not.toMatch(/Ann|Bob|Cleo|undefined/);
  const lines = ranking.places.map(({ seat, score }) => `${seats[seat].name}.*${score}`);
  expect(text).toMatch(new RegExp(lines.join("[^]*")));
  expect(text).toContain(ranking.reason);
  expect(await chat.take()).toHaveLength(1);
});

test("a rematch's clock starts when the finale is over", async () => {
  const game = await newParty(3);
  await game.finish();
  const endedAt = Date.now();
  await game.pass(10 * SECOND);
  const next = await game.rematch([ANN]);
  expect((await next.view(0)).deadline).toBe(endedAt + MINUTE + DAY);
});

test("a game that is ended has a ranking with no reason, and a running one has none", async () => {
  const game = await newGame(2, { game: "mean" });
  expect((await game.view()).ranking).toBeNull();
  await game.ballot(ANN, "end");
  const { ranking } = await game.ballot(BOB, "end");
  expect(ranking).toEqual({
    places: [ANN, BOB].map((seat) => ({ seat, place: 1, score: "5 cards" })),
    reason: null,
  });
});
