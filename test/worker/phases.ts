// Ways to bring a game to each of its phases.
import { DAY } from "../../shared/pace.ts";
import { ANN, BOB, CLEO, DEV, newGame } from "./client.ts";
import { MEAN_PHASES } from "./mean-phases.ts";

function pickle(reach) {
  return async () => {
    const game = await newGame(4, { options: { rowsToWin: 2, allowOn: true } });
    await reach(game);
    return game;
  };
}

export const PHASES = {
  "pickle-dealt": pickle(() => {}),
  "pickle-unchallenged-with-held-moves": pickle(async (game) => {
    await game.play(DEV, { early: true, claim: "This one comes back." });
    await game.play(ANN, { claim: "It folds.", modifier: "my", preposition: "on" });
    await game.play(BOB, { row: 1 });
  }),
  "pickle-defence": pickle(async (game) => {
    await game.play(ANN);
    await game.move(CLEO, { type: "challenge", play: 1, reason: "Too big." });
  }),
  "pickle-vote": pickle(async (game) => {
    await game.toVote();
    await game.move(CLEO, { type: "vote", play: 1, fits: false });
  }),
  "pickle-round": pickle((game) => game.playUntil(({ table }) => table.round && !table.open)),
  "pickle-last-card-of-a-round": pickle(async (game) => {
    await game.playUntil(({ table }) => table.round && !table.open);
    await game.rewrite(({ state }) => Object.assign(state.round, { thenPass: false }));
    const { table } = await game.playUntil(({ table }) => table.turn === table.round.starter);
    await game.play(table.turn);
  }),
  "pickle-asleep": pickle((game) => game.pass(10 * DAY)),
  "pickle-over": pickle((game) => game.finish()),
  ...MEAN_PHASES,
};
