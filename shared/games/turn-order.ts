// What every game that is played in turns needs to work out.

import { range } from "../base/lists.ts";
import { canWin, type Role, type Seat } from "../base/seats.ts";
import { millis } from "../base/time.ts";
import type { Clock, Context } from "./contract.ts";

type Seated = { roles: Role[] };

/** Every seat in playing order, from the one after `seat` round to `seat` itself. */
export function seatsAfter({ roles }: Seated, seat: Seat): Seat[] {
  return range(roles.length).map((step) => (seat + step + 1) % roles.length);
}

/** The seats that can still win. */
export function rivalsIn({ roles }: Seated): Seat[] {
  return range(roles.length).filter((seat) => canWin(roles[seat]));
}

type Turn = { turn: Seat; turnSince: number; winners: Seat[] | null };

export function turnClock({ turn, turnSince, winners }: Turn, { pace }: Context): Clock | null {
  if (winners || pace.turnSeconds === null) return null;
  return { name: "turn", from: turnSince, at: turnSince + millis(pace.turnSeconds), turn };
}
