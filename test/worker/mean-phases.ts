// Ways to bring a game of MEAN! to each of its phases, whatever was dealt.
import { DAY } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, newGame } from "./client.ts";

function mean(reach, options) {
  return async () => {
    const game = await newGame(3, { game: "mean", options });
    await reach(game);
    return game;
  };
}

/** Moves cards from wherever they were dealt to the hands of the first seats, in fair exchange. */
export function stackHands(game, ...hands) {
  return game.rewrite(({ state }) => {
    const places = [...state.players.map(({ hand }) => hand), ...state.piles, state.drawDeck];
    const rest = places.flat();
    for (const card of hands.flat()) rest.splice(rest.indexOf(card), 1);
    const cards = [...hands.flat(), ...rest];
    for (const place of places) place.splice(0, Infinity, ...cards.splice(0, place.length));
  });
}

/** Ann plays a card Going Up, on a Bob who holds nothing above a 5. */
async function annLeads(game, details) {
  await stackHands(game, [6, 6, 9, 11, "wild"], [1, 2, 2, 4, 5]);
  await game.move(ANN, { type: "play", step: 0, count: 1, direction: "up", ...details });
}

export const MEAN_PHASES = {
  "mean-dealt": mean(() => {}),
  "mean-owing": mean(async (game) => {
    await game.move(CLEO, { type: "auto", on: true });
    await annLeads(game, { card: 6, count: 2 });
  }),
  "mean-stuck-on-a-wild": mean((game) => annLeads(game, { card: "wild", as: 9 })),
  "mean-house-rules": mean(
    async (game) => {
      await annLeads(game, { card: 11 });
      await game.move(BOB, { type: "take", step: 1, piles: [2] });
    },
    { meanToClear: 6, stuck: "pile" },
  ),
  "mean-asleep": mean((game) => game.pass(20 * DAY)),
  "mean-over": mean((game) => game.finish()),
};
