import { at } from "./lists.ts";
import type { Seat } from "./seats.ts";

/** Each is dark enough for text on white. */
const COLOURS = [
  "#c02f6d",
  "#6a45c2",
  "#0b7494",
  "#b4530a",
  "#2456d6",
  "#587412",
  "#8f3e97",
  "#63564c",
];

export type Coloured = { colour?: number | null };

/** A player keeps their `colour` in a rematch, where the seats move round. */
export function colourOf(seats: Coloured[], seat: Seat): string {
  return at(COLOURS, (seats[seat]?.colour ?? seat) % COLOURS.length);
}
