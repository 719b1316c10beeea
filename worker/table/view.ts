import { type Seat, waitingOn } from "../../shared/game.ts";
import type { View } from "../../shared/protocol.ts";
import { type Logged, newsFor } from "./log.ts";
import { clockOf, expiryOf } from "./schedule.ts";
import { gameOf, type Sheet } from "./sheet.ts";

export function viewOf(sheet: Sheet, you: Seat | null, recent: Logged[], now: number): View {
  const game = gameOf(sheet);
  const { options, table, legal } = game.view(sheet.state, you);
  const winners = game.winners(sheet.state);
  const clock = clockOf(sheet, now);
  const asleep = sheet.stoppedAt !== null;
  return {
    id: sheet.id,
    game: sheet.game,
    options,
    pace: sheet.pace,
    version: sheet.version,
    now,
    status: winners ? "over" : "playing",
    you,
    seats: sheet.seats.map(({ name }) => ({ name })),
    waitingOn: waitingOn(game.waits(sheet.state)),
    deadline: clock?.at ?? null,
    clock: clock?.name ?? null,
    asleep,
    expiresAt: expiryOf(sheet),
    winners: winners ?? [],
    legal: asleep && you !== null ? [...legal, "wake"] : legal,
    table,
    groupSecret: sheet.groupSecret,
    logLength: sheet.logLength,
    news: newsFor(sheet, you, recent),
  };
}
