import { at, range } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import type { Seat } from "../../base/seats.ts";
import type { GameView } from "../contract.ts";
import { countOf, type Direction, MEAN, VALUES, WILD } from "./cards.ts";
import type { Move, Play } from "./moves.ts";
import type { Playable } from "./play-area.ts";
import type { Mean, Table } from "./view.ts";

/** One play in this many is picked blindly, so that no position comes round for ever. */
const WHIM = 10;

/** What things are worth, counted in cards shed. */
const WORTH = { clearing: 1.5, pileOwed: 1.5, wildKept: 2.5, meanKept: 1, kindGone: 1, squeeze: 2 };

type Candidate = { way: Playable; count: number; direction: Direction; swapWith?: Seat };

export function bot({ table, legal }: GameView<Mean>, _seat: Seat, random: Random): Move | null {
  const { step } = table;
  if (legal.includes("play")) return choosePlay(table, random);
  if (legal.includes("take")) return { type: "take", step, piles: choosePiles(table) };
  return legal.includes("pickUp") ? { type: "pickUp", step } : null;
}

function choosePlay(table: Table, random: Random): Play {
  const all = table.playable.flatMap((way) => candidates(table, way));
  const worths = all.map((candidate) => worth(table, candidate));
  const best = Math.max(...worths);
  const isWhim = best < Infinity && random(WHIM) === 0;
  const choices = isWhim ? all : all.filter((_, index) => worths[index] === best);
  const { way, ...rest } = at(choices, random(choices.length));
  return { type: "play", step: table.step, card: way.card, as: way.value, ...rest };
}

function candidates({ partners }: Table, way: Playable): Candidate[] {
  const directions: Direction[] = way.direction ? [way.direction] : ["up", "down"];
  const plays = range(way.most).flatMap((spare) =>
    directions.map((direction) => ({ way, count: way.most - spare, direction })),
  );
  if (!way.swaps) return plays;
  return plays.flatMap((play) => partners.map((swapWith) => ({ ...play, swapWith })));
}

function worth(table: Table, { way, count, direction, swapWith }: Candidate): number {
  const left = table.hand.length - count;
  if (left === 0 && table.drawDeck === 0) return Infinity;
  // The share of values that the next player is left unable to play.
  const squeeze = (direction === "up" ? way.value - 1 : VALUES.length - way.value) / VALUES.length;
  const terms = [
    count,
    count === way.toClear ? WORTH.clearing : WORTH.squeeze * squeeze,
    count === countOf(table.hand, way.card) && WORTH.kindGone,
    way.value === MEAN && WORTH.pileOwed * count,
    way.card === MEAN && -WORTH.meanKept * count,
    way.card === WILD && -WORTH.wildKept * count,
    swapWith !== undefined && left - at(table.handSizes, swapWith) - 1,
  ];
  return terms.reduce<number>((sum, term) => sum + (term || 0), 0);
}

/** Short piles first, then those that show a card worth having. */
function choosePiles({ piles, hand, toTake }: Table): number[] {
  const costs = piles.map(({ top, size }) => {
    const isWelcome = top === WILD || top === MEAN || hand.includes(top);
    return isWelcome ? size - 1 : size;
  });
  return range(piles.length)
    .sort((a, b) => at(costs, a) - at(costs, b))
    .slice(0, toTake);
}
