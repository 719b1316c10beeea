import type { Seat } from "../../../shared/base/seats.ts";

/** All who tie share it, each with a line that says what for. */
export type Award = { picture: string; title: string; earned: { seat: Seat; detail: string }[] };

/** The items that have the highest score, if that is above zero. */
export function best<Item>(items: Item[], scoreOf: (item: Item) => number): Item[] {
  const most = Math.max(1, ...items.map(scoreOf));
  return items.filter((item) => scoreOf(item) === most);
}

/** The one seat that comes up most, at least twice. In a tie, nobody stands out. */
export function standout(seats: Seat[]): { seat: Seat; count: number }[] {
  const counts = [...new Set(seats)].map((seat) => ({
    seat,
    count: seats.filter((one) => one === seat).length,
  }));
  const most = best(counts, ({ count }) => (count > 1 ? count : 0));
  return most.length === 1 ? most : [];
}

/** An award, or none if nobody has earned it. */
export function award<Item extends { seat: Seat }>(
  picture: string,
  title: string,
  items: Item[],
  detailOf: (item: Item) => string,
): Award[] {
  const earned = items.map((item) => ({ seat: item.seat, detail: detailOf(item) }));
  return earned.length > 0 ? [{ picture, title, earned }] : [];
}
