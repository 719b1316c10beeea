import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { shuffled } from "../../../shared/base/random.ts";
import { daily } from "../../../shared/games/daily/index.ts";
import { pick } from "../../support/random.ts";
import { playWholeGame } from "../driver.ts";

const GAME = { name: "daily", game: daily };
const OTHER_HAND = ["Ant", "Bee", "Cat", "Dog", "Egg", "Fox", "Gum"];

/**
 * Changes others' hands, plays, picks, laughs and guesses, who played each entry in a vote, and each
 * card that the seat has yet to guess at.
 */
function disguise(state, seat, random) {
  const { step, players, entries } = state;
  const others = [...players.keys()].filter((other) => other !== seat);
  for (const player of others.map((other) => players[other])) {
    const play = { type: "play", step, card: "Ant", row: 0, claim: "Another.", isBlank: false };
    player.hand = OTHER_HAND;
    player.choice &&= player.choice.type === "pass" ? play : { type: "pass", step };
    player.picks &&= player.picks.length > 0 ? [] : [1];
    player.laughs = player.laughs.length > 0 ? [] : [1];
    player.blankWeek = random(2) * step;
    for (const guess of player.guesses) guess.card = pick(entries[guess.n - 1].among, random);
  }
  const authors = shuffled(others, random);
  for (const entry of entries.filter((entry) => entry.seat !== seat)) {
    const hasGuessed = players[seat]?.guesses.some(({ n }) => n === entry.n);
    if (entries.length > 2) Object.assign(entry, { seat: authors.pop(), among: [] });
    else if (entry.among.length > 0 && !hasGuessed)
      Object.assign(entry, { card: pick(entry.among, random), claim: "Another.", modifier: "my" });
  }
  return state;
}

function playTwoWeeks(details) {
  const happened = new Set();
  const probe = {
    disguise,
    isLongEnough: ({ step }) => step === 16,
    waitsForTheAway: () => true,
    movesToAClock: details.players * 3,
    checkEvent(event, state) {
      if (event.type === "entry") expect(event.step).toBe(state.step - 1);
      happened.add(event.wasGuessed ? "guessed" : event.type);
    },
  };
  expect(playWholeGame(GAME, details, probe).poster.week).toBe(2);
  return [...happened];
}

const OPTIONS = [{}, { physical: true, allowOn: true }, { closesAt: "07:00", timeZone: "UTC" }];

test.each([
  [2, "guessed"],
  [5, "entry"],
  [30, "entry"],
])("%i players play two weeks, and a card, a vote and a guess stay hidden", (players, judged) => {
  for (const [seed, options] of OPTIONS.slice(0, players > 5 ? 1 : undefined).entries())
    expect(playTwoWeeks({ players, options, seed })).toContain(judged);
});

test.each([3, 6])("%i players play two weeks although they come and go", (players) => {
  for (const seed of range(4))
    expect(playTwoWeeks({ players, options: {}, seed, restless: true })).toContain("week");
});
