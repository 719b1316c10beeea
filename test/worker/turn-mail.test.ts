import { describe, expect, test } from "vitest";
import { MINUTE } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, newGame } from "./client.ts";
import { withEmail, withPush } from "./receivers.ts";

const placed = (card, by = null) => ({
  card,
  by,
  modifier: card === "Trouble" ? "" : "a",
  preposition: "in",
});

async function mailed(change) {
  const game = await newGame(4);
  await game.rewrite(({ state }) => change(state));
  const inboxes = [];
  for (const seat of [ANN, BOB, CLEO, DEV]) inboxes.push(await withEmail(game, seat));
  async function mails() {
    await game.pass(MINUTE);
    return Promise.all(inboxes.map((inbox) => inbox.take()));
  }
  await mails();
  const counts = async () => (await mails()).map(({ length }) => length);
  return { game, mails, counts };
}

/** Ann is about to play the fourth card of a row. */
const beforeARound = () =>
  mailed((state) => (state.rows[0] = ["Pea", "Pie", "Oven"].map((card) => placed(card))));
const thumb = (game, seat, play) => game.move(seat, { type: "vote", play, fits: true });

describe("which notices are mailed", () => {
  test("a round's heads-ups go by push, and only the next player gets a mail", async () => {
    const { game, counts } = await beforeARound();
    const phone = await withPush(game, DEV);
    await game.play(ANN);
    expect(await counts()).toEqual([0, 1, 0, 0]);
    expect(await phone.titles()).toEqual([expect.stringMatching("could take the row")]);
  });

  test("everyCard mails them all", async () => {
    const { game, counts } = await beforeARound();
    await game.request(DEV, "/notices", { everyCard: true }, "PUT");
    await game.play(ANN);
    expect(await counts()).toEqual([0, 1, 0, 1]);
  });

  test("a heads-up is mailed once the game waits for it, and another rides along", async () => {
    const { game, mails, counts } = await beforeARound();
    await game.play(ANN);
    await mails();
    await game.move(BOB, { type: "pass", round: 1 });
    const [, , [cleo], [dev]] = await mails();
    expect(cleo.subject).toMatch(/^Does an? Oven fit in .*\?$/);
    expect(dev.text).toMatch("A Pickle Round has begun. You can choose your card");
    expect(await counts()).toEqual([0, 0, 0, 0]);
  });

  test("whoever is about to lose the row is mailed", async () => {
    const { game, mails } = await beforeARound();
    await game.play(ANN);
    for (const seat of [CLEO, DEV]) await thumb(game, seat, 1);
    await mails();
    await game.play(BOB);
    const [[ann], bob, cleo, dev] = await mails();
    expect(ann.text).toMatch(/^.* could take your row\n/);
    expect([bob.length, cleo.length, dev.length]).toEqual([0, 1, 0]);
  });
});

test("a mail asks the question, shows the argument, the laughs and the table, and no hand", async () => {
  const { game, mails } = await mailed((state) => {
    // A dealt card, such as Mine, could be a word of the mail by chance.
    state.rows = ["Trouble", "Pea", "Pie", "Oven"].map((card) => [placed(card)]);
    state.players[ANN].hand = ["Bank", "Egg", "Moon", "Sand", "Tent"];
  });
  await game.play(ANN, { end: "small", claim: "Mine is <b>always</b> there." });
  await game.request(DEV, "/react", { n: 2, emoji: "😂" });
  const [, [turn]] = await mails();
  expect(turn.subject).toBe("Your turn: does a Bank fit in Trouble?");
  expect(turn.html).toMatch(/display:none[^>]*>Ann: “Mine is &lt;b&gt;always/);

  await game.move(CLEO, { type: "challenge", play: 1, reason: "Prove it!" });
  const [[{ subject, text, html }]] = await mails();
  expect(subject).toBe("You’re challenged: does a Bank fit in Trouble?");
  expect(text).toMatch(
    /Bank in 😬 Trouble.*Ann: “Mine.*Cleo: “Prove it!”.*😂 Dev has laughed at yours. A Bank in Trouble: “Mine.*Defend Bank:\nhttps/s,
  );
  const links = [...html.matchAll(/href="(.*?)"/g)].map(([, link]) => link);
  expect(links).toEqual([
    expect.stringMatching(`#${game.secret(ANN)}/judge$`),
    expect.stringMatching("unsubscribe"),
  ]);
  const { hand } = (await game.view(ANN)).table;
  expect(hand).toEqual(["Egg", "Moon", "Sand", "Tent"]);
  expect(hand.filter((card) => (subject + text + html).includes(card))).toEqual([]);
});
