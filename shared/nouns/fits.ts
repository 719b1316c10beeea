import type { MessageId } from "../text/message.ts";
import { HOLDERS, type Holder, IMAGININGS } from "./holders.ts";
import { HOMES } from "./homes.ts";
import { type Kind, SIZES } from "./sizes.ts";

export type Label = { kind: Kind; metres: number };

/** A card as a bot reads it. One of the table's own words is null, however it is spelt. */
export type Known = string | null;

/** A noun is plainly too big at this many times the other's size. */
const PLAINLY = 3;

export function listed(nouns = ""): string[] {
  return nouns.split(/,\s*/).filter(Boolean);
}

export const LABELS: ReadonlyMap<Known, Label> = new Map(
  Object.entries(SIZES).flatMap(([kind, entries]) =>
    listed(entries).map((entry) => {
      const gap = entry.lastIndexOf(" ");
      return [entry.slice(0, gap), { kind: kind as Kind, metres: Number(entry.slice(gap)) }];
    }),
  ),
);

const HOME_CLAIMS: MessageId[] = ["claims.thatIsJustWhere", "claims.thoseTwoGoTogether"];
const MADE_OF: Holder = { nouns: "", claims: ["claims.lookVeryVeryClosely"] };

const homes = Object.entries(HOMES).map(([nouns, also]) => ({ nouns, also, claims: HOME_CLAIMS }));
const HOLDERS_BY_NOUN = new Map<Known, Holder[]>();
for (const holder of [...homes, ...HOLDERS, IMAGININGS]) {
  for (const noun of listed(holder.nouns)) {
    HOLDERS_BY_NOUN.set(noun, [...holdersOf(noun, false), holder]);
  }
}

function holdersOf(noun: Known, physical: boolean): Holder[] {
  return HOLDERS_BY_NOUN.get(noun)?.filter(({ figurative }) => !figurative || !physical) ?? [];
}

function holds(holder: Holder, inner: Known, outer: Known): boolean {
  if (holder === IMAGININGS || (inner && listed(holder.also).includes(inner))) return true;
  const label = LABELS.get(inner);
  if (!label || !holder.kinds?.includes(label.kind)) return false;
  return !holder.room || label.metres <= holder.room * (LABELS.get(outer)?.metres ?? 0);
}

/** How `outer` holds `inner`, if a bot is sure that it does. */
export function sureFit(inner: Known, outer: Known, physical: boolean): Holder | null {
  const holder = holdersOf(outer, physical).find((holder) => holds(holder, inner, outer));
  if (holder) return holder;
  const { kind } = LABELS.get(outer) ?? {};
  const isMatter = kind !== undefined && kind !== "particle" && kind !== "wisp";
  return isMatter && LABELS.get(inner)?.kind === "particle" ? MADE_OF : null;
}

/** Most pairs are neither a fit nor this: a bot leaves those to people. */
export function isPlainMisfit(inner: Known, outer: Known, physical: boolean): boolean {
  const [small, large] = [LABELS.get(inner), LABELS.get(outer)];
  if (!small || !large || small.metres < PLAINLY * large.metres) return false;
  const mayBeFigurative = holdersOf(outer, physical).some(({ figurative }) => figurative);
  return !mayBeFigurative && !sureFit(inner, outer, physical);
}

/** How much a card is worth in a Pickle Round, from 0 (it holds next to nothing) to 3. */
export function reach(noun: Known, physical: boolean): number {
  const holders = holdersOf(noun, physical);
  if (holders.includes(IMAGININGS)) return 3;
  if (!holders.some(({ kinds }) => kinds)) return 0;
  const metres = LABELS.get(noun)?.metres ?? 0;
  if (metres >= 1500) return 3;
  return metres >= 10 ? 2 : 1;
}
