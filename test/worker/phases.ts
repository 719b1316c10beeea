// Ways to bring a game to each of its phases.
import { DAY } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, Game, newGame } from "./client.ts";
import { DAILY_PHASES } from "./daily-phases.ts";
import { askFor, askForMail, secretIn, setPin, tryPin, vouch } from "./locked-out.ts";
import { MEAN_PHASES } from "./mean-phases.ts";
import { PARTY_PHASES } from "./party-phases.ts";
import { newDiscord, withEmail, withPush } from "./receivers.ts";

function pickle(reach) {
  return async () => {
    const game = await newGame(4, { options: { rowsToWin: 2, allowOn: true } });
    await reach(game);
    return game;
  };
}

async function withNotices(game, act) {
  await withEmail(game, BOB);
  await withPush(game, BOB);
  await game.request(CLEO, "/webhook", { url: newDiscord().to }, "PUT");
  await act();
}

/** With its secrets in the order of its own seats, which have moved round by one. */
async function rematchOf(game) {
  const [first, ...others] = game.secrets.keys();
  const next = await game.rematch([...others, first]);
  next.groupSecret = (await next.view(0)).groupSecret;
  return next;
}

/** A party of nine has gone on to MEAN!, in which the first two have sat down. */
async function crowdedLobby() {
  const party = await newGame(9, { game: "party", options: { cards: 4 } });
  await party.finish();
  for (const seat of [BOB, CLEO]) await party.request(seat, "/rematch", { game: "mean" });
  const { id, groupSecret } = (await party.view()).next;
  const lobby = new Game(id, [], groupSecret);
  lobby.secrets = (await lobby.record()).seats.map(({ secret }) => secret);
  return { party, lobby };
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
  "pickle-lobby": async () => {
    const game = await newGame(1, { openSeats: 2, bots: 1 });
    await game.join("Bob");
    return game;
  },
  "pickle-paused-with-a-ballot": pickle(async (game) => {
    await game.play(ANN);
    await game.ballot(BOB, "relink", DEV);
    await game.request(CLEO, "/pause", {});
  }),
  "pickle-notices-pending": pickle((game) => withNotices(game, () => game.play(ANN))),
  "mean-lobby": () => newGame(2, { game: "mean", openSeats: 1 }),
  "mean-paused-with-notices-pending": async () => {
    const game = await newGame(3, { game: "mean" });
    await withNotices(game, () => game.request(BOB, "/pause", {}));
    return game;
  },
  "pickle-over": pickle((game) => game.finish()),
  "pickle-sitting-out-with-a-heads-up": pickle(async (game) => {
    for (const seat of [ANN, BOB, CLEO, DEV]) await withEmail(game, seat);
    await withPush(game, BOB);
    const { table } = await game.playUntil(({ table }) => table.round && !table.open);
    await game.move(table.turn, { type: "pass", round: table.round.number, sitOut: true });
  }),
  "pickle-bots-waiting-for-a-writer": async () => {
    const game = await newGame(2, { bots: 1, options: { rowsToWin: 1 } });
    await game.play(ANN);
    await game.request(BOB, "/writing", {});
    return game;
  },
  "mean-rematch": async () => {
    const game = await newGame(3, { game: "mean" });
    await game.finish();
    return rematchOf(game);
  },
  "pickle-with-a-pin-and-requests": pickle(async (game) => {
    await setPin(game, ANN);
    await tryPin(game, ANN, "9999");
    await withEmail(game, BOB);
    await askForMail(game, BOB);
    await vouch(game, CLEO, await askFor(game, CLEO));
    const asked = await askFor(game, DEV);
    for (const seat of [ANN, BOB]) await vouch(game, seat, asked);
    game.secrets[BOB] = secretIn(await game.request(BOB, "/link", {}));
  }),
  "party-over-with-a-next-game": async () => (await crowdedLobby()).party,
  "mean-lobby-with-spectators": async () => (await crowdedLobby()).lobby,
  ...MEAN_PHASES,
  ...PARTY_PHASES,
  ...DAILY_PHASES,
};
