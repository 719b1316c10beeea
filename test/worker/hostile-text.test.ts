// Work is counted where text is slow to handle, since a test must not measure time.
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { playOf } from "../support/players.ts";
import { ANN, BOB, create, GROUP, newGame, request } from "./client.ts";

afterEach(() => vi.restoreAllMocks());

/** Accents out of order, letters that become them, and whatever joins into one long character. */
const PIECES = [
  ..."\u0301\u0323\u0345\u0f73\uff9e\u034f\u200d\ufe0f\u1100\u1161\ufdfa\u202e\0 .!<@\ra",
  ...["🇫", "👩‍", "\u{1d165}", "\ud800", "\u0301\u034f", "\u0323\uff9e"],
];
const runs = fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(1, 7, 60, 240, 900, 7000));
const hostile = fc
  .array(runs, { minLength: 1, maxLength: 4 })
  .map((parts) => `a${parts.map(([piece, times]) => piece.repeat(times)).join("")}`);

const ask = (seat, path, body, method) => async (text) =>
  (await newGame(3, { options: { jury: true } })).request(seat, path, body(text), method);
const inPickle = (before, seat, move) => async (text) => {
  const game = await newGame(3, { options: { oneSentence: true } });
  await before(game);
  return game.send(seat, move(text, await game.view(seat)));
};
const challenged = async (game) => {
  await game.play(ANN, { claim: "It folds." });
  await game.move(BOB, { type: "challenge", play: 1 });
};

const FIELDS = {
  "a player's name": (text) => create({ players: [text, `b${text}`] }),
  "an own word": (text) => create({ options: { words: [text], packs: ["little"] } }),
  "a latecomer's name": async (name) =>
    (await newGame(3, { game: "party" })).request(GROUP, "/join", { name }),
  "a juror's name": ask(GROUP, "/jury", (name) => ({ name })),
  "a chat message": ask(ANN, "/chat", (text) => ({ text })),
  "a request's id": ask(ANN, "/chat", (id) => ({ text: "Hi", id })),
  "an address": ask(ANN, "/email", (text) => ({ address: `a@${text}.example` }), "PUT"),
  "an address to look up": (address) => request("/email/links", { body: { address } }),
  "a token": (token) => request("/email/confirm", { body: { token } }),
  "a webhook": ask(ANN, "/webhook", (url) => ({ url }), "PUT"),
  "a time zone": ask(ANN, "/notices", (timeZone) => ({ timeZone }), "PUT"),
  "a language": ask(ANN, "/notices", (language) => ({ language }), "PUT"),
  "a card": inPickle(
    () => {},
    ANN,
    (card, view) => playOf(view, { card }),
  ),
  "a claim": inPickle(
    () => {},
    ANN,
    (claim, view) => playOf(view, { claim }),
  ),
  "a reason": inPickle(
    (game) => game.play(ANN, { claim: "It folds." }),
    BOB,
    (reason) => ({ type: "challenge", play: 1, reason }),
  ),
  "a defence": inPickle(challenged, ANN, (text) => ({ type: "defend", play: 1, text })),
  "a party's claim": async (claim) => {
    const game = await newGame(3, { game: "party" });
    const [card] = (await game.view(ANN)).table.hand;
    return game.send(ANN, { type: "play", step: 1, card, row: 0, claim });
  },
  "a blank card": async (blank) =>
    (await newGame(1, { game: "daily" })).send(ANN, { type: "play", step: 1, blank }),
};

/** The most that was put to the normaliser or the segmenter at once, and the longest run to sort. */
function watchWork() {
  const work = { longestText: 0, longestRun: 0 };
  const { normalize } = String.prototype;
  vi.spyOn(String.prototype, "normalize").mockImplementation(function (form) {
    const runs = this.match(/[\p{M}\uff9e]+/gu) ?? [];
    work.longestRun = Math.max(work.longestRun, ...runs.map((run) => [...run].length));
    work.longestText = Math.max(work.longestText, this.length);
    return normalize.call(this, form);
  });
  const { segment } = Intl.Segmenter.prototype;
  vi.spyOn(Intl.Segmenter.prototype, "segment").mockImplementation(function (text) {
    work.longestText = Math.max(work.longestText, text.length);
    return segment.call(this, text);
  });
  return work;
}

test.each(Object.keys(FIELDS))("%s is taken or refused with bounded work", async (field) => {
  const work = watchWork();
  const examples = [60_000, 240].map((run) => [`a${"\u0301".repeat(run)}${"\u0323".repeat(run)}`]);
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      expect((await FIELDS[field](text)).status).toBeLessThan(500);
      expect(work.longestRun).toBeLessThanOrEqual(30);
      expect(work.longestText).toBeLessThanOrEqual(16 * 1024);
    }),
    { seed: 21, numRuns: 10, examples, endOnFailure: true },
  );
});

test("a name in any real writing is stored in NFC, whatever it was sent in", async () => {
  const players = ["Nguyễn Thị", "한글", "בְּרֵאשִׁית"].map((name) => name.normalize("NFC"));
  const { body } = await create({ players: players.map((name) => name.normalize("NFD")) });
  expect(body.seats.map(({ name }) => name)).toEqual(players);
});
