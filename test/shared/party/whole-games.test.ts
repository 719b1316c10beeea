import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { shuffled } from "../../../shared/base/random.ts";
import { party } from "../../../shared/games/party/index.ts";
import { playWholeGame } from "../driver.ts";

const GAME = { name: "party", game: party };

/**
 * Changes others' hands, the pile, who played each entry, who passed, and what is being played,
 * picked or laughed at.
 */
function disguise(state, seat, random) {
  const others = [...state.players.keys()].filter((other) => other !== seat);
  const hidden = shuffled(
    [...state.pile, ...state.discards, ...others.flatMap((other) => state.players[other].hand)],
    random,
  );
  for (const other of others) {
    const player = state.players[other];
    player.hand = hidden.splice(0, player.hand.length);
    const play = {
      type: "play",
      step: state.step,
      card: player.hand[0],
      row: 0,
      claim: "Another.",
    };
    player.choice &&=
      player.choice.type === "pass"
        ? play
        : { type: "pass", step: state.step, swap: [player.hand[1]] };
    player.picks &&= player.picks.length > 0 ? [] : [1];
    player.laughs = player.laughs.length > 0 ? [] : [1];
  }
  state.discards = hidden.splice(0, random(hidden.length));
  state.pile = hidden;
  // A lone entry's player has no vote to cast, and who is waited for is public.
  if (state.entries.length < 2) return state;
  const authors = shuffled(others, random);
  for (const entry of state.entries) if (entry.seat !== seat) entry.seat = authors.pop();
  return state;
}

const probe = {
  cards: ({ pile, discards, players, rows, entries }) => [
    ...pile,
    ...discards,
    ...players.flatMap(({ hand }) => hand),
    ...[...rows.flat(), ...entries].map(({ card }) => card),
  ],
  disguise,
  waitsForTheAway: ({ roles }) => roles.includes("away"),
  movesToAClock: 40,
  checkEvent(event, state) {
    if (event.type === "entry") expect(event.step < state.step || !!state.winners).toBe(true);
  },
};

const OPTIONS = [{}, { cards: 4, physical: true }, { cards: 8, allowOn: true }];

test.each([3, 4, 8, 16, 30])(
  "%i players finish a party, and nobody sees what is secret",
  (players) => {
    for (const [seed, options] of OPTIONS.entries()) {
      expect(playWholeGame(GAME, { players, options, seed }, probe).step).toBe(
        (options.cards ?? 6) + 1,
      );
    }
  },
);

test.each([3, 5, 12])("%i players finish although they come and go", (players) => {
  for (const seed of range(8)) {
    const { winners, roles } = playWholeGame(
      GAME,
      { players, options: {}, seed, restless: true },
      probe,
    );
    expect(winners.map((seat) => roles[seat])).not.toContain("gone");
  }
});
