// With six players, each step shows all that its decision needs in a phone's window.
import { test } from "vitest";
import { cards, compose, confirm, heading, phone, sees, server, tap } from "./harness.ts";
import { expectInView } from "./looks.ts";

const players = ["Maya", "Abuela", "Leo", "Raj", "Marta", "Kenji"];
const [MAYA, ABUELA, LEO, RAJ, MARTA, KENJI] = players.keys();

// Fixed cards, since their words set the layout.
const ROWS = [
  ["Pickle", "Sandwich", "Microwave"],
  ["Ant", "Swimming Pool", "Hotel"],
  ["Grandfather", "Submarine", "Ocean"],
  ["Bat", "Suitcase"],
];
const HANDS = [
  ["Bank", "Elephant", "Trouble", "Dream", "Library"],
  ["Helicopter", "Dog", "Sushi", "Castle", "Egg"],
];

async function sixAtTheTable() {
  const game = await server.newGame({ players, options: { rowsToWin: 2 } });
  await game.rewrite(({ state }) => {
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

async function step(page, title, name) {
  await heading(page, title);
  await expectInView(page, `six-${name}`);
}

test("In a Pickle: a turn, with four rows of three and the hand", async () => {
  const game = await sixAtTheTable();
  const leo = await phone(game.links[LEO], { isNew: true });
  await sees(leo, "Go biggest");
  await step(leo, "This is In a Pickle", "intro");
  await tap(leo, "Got it");
  await step(leo, "Abuela’s turn", "waiting");
  await compose(leo);
  await confirm(leo, "Play it on my turn");
  await tap(leo, "See the table");
  await game.move(LEO, { type: "cancel" });

  await game.play(ABUELA, { row: 3, claim: "It goes in the hold, with everyone else’s." });
  await step(leo, "Does it fit?", "judge");
  await tap(leo, "See the table");
  await step(leo, "Your turn", "turn");
  await cards(leo).first().click();
  await step(leo, "Where does Bank go?", "where");
  await leo.locator(".spot").nth(1).click();
  await leo
    .getByLabel("Make your case")
    .fill("The staff keep their lunches in it, I have seen them.");
  await step(leo, "Talk them into it", "sentence");
  await confirm(leo, "Play it");
  await step(leo, "Over to", "after");
  await tap(leo, "See the table");
  await step(leo, "Over to the judges", "behind-a-card");
  for (const seat of [MAYA, RAJ]) await game.move(seat, { type: "vote", play: 1, fits: true });
  await step(leo, "Pickle Round", "round");
});

test("In a Pickle: an argument, from the reason to the verdict", async () => {
  const game = await sixAtTheTable();
  const [raj, abuela] = [await phone(game.links[RAJ]), await phone(game.links[ABUELA])];
  await compose(abuela, { row: 3, claim: "It goes in the hold, with everyone else’s." });
  await confirm(abuela, "Play it");
  await tap(raj, "👎 No way");
  await raj.getByLabel("Why doesn’t it fit?").fill("He would never get it through customs.");
  await step(raj, "Why not?", "reason");
  await confirm(raj, "Challenge");
  await game.move(MARTA, { type: "challenge", play: 1, reason: "Far too big!" });
  await game.move(KENJI, { type: "challenge", play: 1 });
  await sees(abuela, "Kenji says no way");
  await abuela.getByLabel("Your defence").fill("Then it is a cricket bat, Raj, and you know it.");
  await step(abuela, "You’re challenged!", "defence");
  await confirm(abuela, "Defend it");
  await sees(raj, "cricket bat");
  await step(raj, /vote/, "vote");
  for (const seat of [MAYA, LEO, KENJI])
    await game.move(seat, { type: "vote", play: 1, fits: true });
  await step(raj, "Helicopter stays!", "verdict");
});

test("In a Pickle: a move left ready, beside a card that is being judged", async () => {
  const game = await sixAtTheTable();
  await game.play(ABUELA, { row: 3 });
  await game.move(RAJ, { type: "challenge", play: 1 });
  await game.play(LEO, { early: true, seen: 1 });
  const leo = await phone(game.links[LEO]);
  await tap(leo, "See the table");
  await sees(leo, "Secret until Helicopter is settled");
  await expectInView(leo, "six-held");
});

test("MEAN!: a hand of every value, and a punishment", async () => {
  const game = await server.newGame({ game: "mean", players });
  await game.rewrite(({ state }) => {
    state.players[MAYA].hand = [1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, "wild"];
    state.players[ABUELA].hand = [1, 3, 4, 6, 9, 12];
  });
  const [maya, abuela] = [await phone(game.links[MAYA]), await phone(game.links[ABUELA])];
  await step(maya, "Your turn", "mean-turn");
  await tap(maya, "a Wild");
  await step(maya, "Play a Wild", "mean-wild");
  await tap(maya, "6, punishes the next player");
  await tap(maya, /Going Up/);
  await confirm(maya, /^Play a Wild/);
  await step(abuela, "You owe 1 pile!", "mean-owing");
});
