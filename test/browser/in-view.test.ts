// With six players, each step shows all that its decision needs in a phone's window. German is the
// longest language.
import { describe, test } from "vitest";
import { button, cards, compose, confirm, heading, phone, sees, server, tap } from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";
import { pageText } from "./page-text.ts";

const players = ["Maya", "Abuela", "Leo", "Raj", "Marta", "Kenji"];
const [MAYA, ABUELA, LEO, RAJ, MARTA, KENJI] = players.keys();

// Fixed cards, since their words set the layout.
const ROWS = [
  ["Pickle", "Sandwich", "Microwave"],
  ["Ant", "Washing Machine", "Hotel"],
  ["Grandfather", "Submarine", "Ocean"],
  ["Bat", "Suitcase"],
];
const HANDS = [
  ["Bank", "Elephant", "Trouble", "Dream", "Library"],
  ["Helicopter", "Dog", "Sushi", "Castle", "Egg"],
];

async function sixAtTheTable() {
  const game = await server.newGame({ players, options: { rowsToWin: 2 } });
  await game.restoreWith(({ state }) => {
    state.rows = ROWS.map((row) =>
      row.map((card, by) => ({ card, by, modifier: "a", preposition: "in" })),
    );
    state.turn = ABUELA;
    [state.players[LEO].hand, state.players[ABUELA].hand] = HANDS;
    state.pile = state.pile.filter(
      (card) => card.length < 9 && ![...ROWS, ...HANDS].flat().includes(card),
    );
  });
  return game;
}

describe.each(["en", "de"])("in %s", async (locale) => {
  const { text, card } = await pageText(locale);
  const { pickle, sentence, table, party, mean, "pickle-later": later } = text;
  const open = (link, options) => phone(link, { locale, ...options });
  const write = (page, words) => page.locator("main textarea").fill(words);

  async function step(page, title, name) {
    await heading(page, title);
    await expectInView(page, `six-${name}-${locale}`);
  }

  /** English is inspected in the tests of each screen. */
  async function inspectedStep(page, title, name) {
    await step(page, title, name);
    if (locale !== "en") await inspect(page, `six-${name}-${locale}`);
  }

  test("In a Pickle: a turn, with four rows of three and the hand", async () => {
    const game = await sixAtTheTable();
    const leo = await open(game.links[LEO], { isNew: true });
    await sees(leo, text["pickle-intro"].win());
    await step(leo, table.introTitle({ title: "In a Pickle" }), "intro");
    await tap(leo, table.gotIt());
    await step(leo, pickle.theirTurn({ who: "Abuela" }), "waiting");
    await compose(leo);
    await confirm(leo, sentence.playLater());
    await tap(leo, text["after-move"].seeTable());
    await game.move(LEO, { type: "cancel" });

    await game.play(ABUELA, { row: 3, claim: "It goes in the hold, with everyone else’s." });
    await inspectedStep(leo, pickle.doesItFit(), "judge");
    await tap(leo, pickle.seeTable());
    await inspectedStep(leo, pickle.yourTurn(), "turn");
    await cards(leo).first().click();
    await step(leo, pickle.whereTitle({ card: card("Bank") }), "where");
    await leo.locator(".spot").nth(1).click();
    await write(leo, "The staff keep their lunches in it, I have seen them.");
    await inspectedStep(leo, sentence.sentenceTitle(), "sentence");
    await confirm(leo, sentence.playIt());
    await step(leo, "Raj", "after");
    await tap(leo, text["after-move"].seeTable());
    await step(leo, pickle.overTo({ isCrowd: true }), "behind-a-card");
    for (const seat of [MAYA, RAJ]) await game.move(seat, { type: "vote", play: 1, fits: true });
    await step(leo, pickle.roundTitle({ isYours: false }), "round");
  });

  test("In a Pickle: an argument, from the reason to the verdict", async () => {
    const game = await sixAtTheTable();
    const [raj, abuela] = [await open(game.links[RAJ]), await open(game.links[ABUELA])];
    await compose(abuela, { row: 3, claim: "It goes in the hold, with everyone else’s." });
    await confirm(abuela, sentence.playIt());
    await tap(raj, pickle.noWay());
    await write(raj, "He would never get it through customs.");
    await step(raj, later.reasonTitle(), "reason");
    await confirm(raj, later.challenge());
    await game.move(MARTA, { type: "challenge", play: 1, reason: "Far too big!" });
    await game.move(KENJI, { type: "challenge", play: 1 });
    await sees(abuela, later.saysNoWay({ names: "Kenji", count: 1 }));
    await write(abuela, "Then it is a cricket bat, Raj, and you know it.");
    await inspectedStep(abuela, later.youAreChallenged(), "defence");
    await confirm(abuela, later.defendIt());
    await sees(raj, "cricket bat");
    await step(raj, later.yourVote(), "vote");
    for (const seat of [MAYA, LEO, KENJI])
      await game.move(seat, { type: "vote", play: 1, fits: true });
    await step(
      raj,
      pickle.verdict({ who: "Abuela", card: card("Helicopter"), stays: true }),
      "verdict",
    );
  });

  test("In a Pickle: a move left ready, beside a card that is being judged", async () => {
    const game = await sixAtTheTable();
    await game.play(ABUELA, { row: 3 });
    await game.move(RAJ, { type: "challenge", play: 1 });
    await game.play(LEO, { early: true, seen: 1 });
    const leo = await open(game.links[LEO]);
    await tap(leo, pickle.seeTable());
    await sees(leo, later.heldUntil({ onCard: true, card: card("Helicopter") }));
    await expectInView(leo, `six-held-${locale}`);
  });

  test("Pickle Party: a card for four rows", async () => {
    const game = await server.newGame({ game: "party", players });
    await game.restoreWith(({ state }) => {
      state.players[MAYA].hand = HANDS[0];
      state.rows = ROWS.map((row) => [
        { card: row[1], by: null, modifier: "a", preposition: "in" },
      ]);
    });
    await step(await open(game.links[MAYA]), party.prompt({ goes: "small" }), "party");
  });

  test("MEAN!: a hand of every value, and a punishment", async () => {
    const game = await server.newGame({ game: "mean", players });
    await game.restoreWith(({ state }) => {
      state.players[MAYA].hand = [1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, "wild"];
      state.players[ABUELA].hand = [1, 3, 4, 6, 9, 12];
    });
    const [maya, abuela] = [await open(game.links[MAYA]), await open(game.links[ABUELA])];
    await step(maya, mean.yourTurn(), "mean-turn");
    await cards(maya).last().click();
    const six = `6, ${mean.effect({ effect: "punish" })}`;
    await button(maya, six).waitFor();
    await expectInView(maya, `six-mean-wild-${locale}`);
    await tap(maya, six);
    await tap(maya, /▲/);
    await confirm(maya, new RegExp(mean.playSummary({ cards: ".+", swaps: false, result: "up" })));
    await inspectedStep(abuela, mean.youOwe({ owed: 1 }), "mean-owing");
  });
});
