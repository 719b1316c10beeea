// Players that know only what a view tells them.
import { range } from "../../shared/base/lists.ts";
import { shuffled } from "../../shared/base/random.ts";
import { pick } from "./random.ts";

export const SKIP = { type: "exchange", cards: [] };

export function playOf({ table }, { row = table.round?.row ?? 0, ...rest } = {}) {
  const card = table.hand[0];
  return { type: "play", card, row, end: "large", onto: table.rows[row], ...rest };
}

function pickleMove(view, type, random) {
  const { table, options, you } = view;
  const timing = { early: table.turn !== you || random(8) === 0, seen: table.plays };
  const play = table.open?.play;
  switch (type) {
    case "play":
      return playOf(view, {
        card: pick(table.hand, random),
        row: table.round?.row ?? random(4),
        end: table.round ? "large" : pick(["small", "large"], random),
        preposition: options.allowOn ? pick(["in", "on"], random) : "in",
        claim: "It just fits.",
        thenPass: random(2) === 0,
        ...timing,
      });
    case "exchange":
      return { type, cards: table.hand.slice(0, random(4)), ...timing };
    case "pass":
      return { type, round: table.round.number, sitOut: random(2) === 0, ...timing };
    case "vote":
      return { type, play, fits: table.open.phase !== "vote" || random(2) === 0 };
    case "challenge":
      return { type, play, reason: pick(["", "Too big."], random) };
    case "defend":
      return { type, play, text: "It is a small one." };
    case "concede":
    case "withdraw":
      return { type, play };
    default:
      return { type };
  }
}

function meanMove({ table }, type, random) {
  const { step } = table;
  switch (type) {
    case "play": {
      const card = pick([...new Set(table.playable.map(({ card }) => card))], random);
      const way = pick(
        table.playable.filter((way) => way.card === card),
        random,
      );
      const direction = pick(["up", "down"], random);
      const swapWith = pick(table.partners, random);
      return { type, step, card, count: 1 + random(way.most), as: way.value, direction, swapWith };
    }
    case "take": {
      const piles = shuffled(range(table.piles.length), random);
      return { type, step, piles: piles.slice(0, random(table.toTake + 1)) };
    }
    case "pickUp":
      return { type, step };
    case "auto":
      return { type, on: random(2) === 0 };
    default:
      return { type };
  }
}

function partyMove({ table, options }, type, random) {
  const { step, hand, entries, picks, rows } = table;
  const [card, ...others] = shuffled(hand, random);
  const swap = others.slice(0, random(4));
  switch (type) {
    case "vote": {
      const theirs = shuffled(
        entries.filter(({ yours }) => !yours),
        random,
      );
      const some = (most) => theirs.slice(0, random(most + 1)).map(({ n }) => n);
      return { type, step, picks: some(picks), laughs: some(2) };
    }
    case "play": {
      const preposition = options.allowOn ? pick(["in", "on"], random) : "in";
      return {
        type,
        step,
        card,
        row: random(rows.length),
        preposition,
        claim: "It just fits.",
        swap,
      };
    }
    case "pass":
      return { type, step, swap };
    default:
      return { type };
  }
}

function dailyMove(view, type, random) {
  const { step, guesses, hasBlank } = view.table;
  const seen = guesses.filter(({ card }) => card);
  if (type === "guess") {
    const { n, among } = pick(
      guesses.filter(({ card }) => !card),
      random,
    );
    return { type, step, n, card: pick(among, random) };
  }
  if (type === "vote" && seen.length > 0)
    return { type, step, picks: [], laughs: seen.slice(random(2)).map(({ n }) => n) };
  const { row: _, swap: __, card, ...move } = partyMove(view, type, random);
  if (!card) return move;
  return hasBlank && random(8) === 0 ? { ...move, blank: "Teapot" } : { ...move, card };
}

const MOVES = { pickle: pickleMove, mean: meanMove, party: partyMove, daily: dailyMove };

/** A random move of a type that the view calls legal. */
export function randomMove(view, random, type = pick(view.legal, random)) {
  return MOVES[view.game](view, type, random);
}

/** The move that gets a game over soonest, for a seat that is waited on. */
export function briskMove(view, random) {
  const order = ["wake", "defend", "guess", "vote", "pass", "play", "take", "pickUp"];
  const hasVoted = (view.table.open?.thumbs[view.you] ?? view.table.picked) != null;
  // Where everyone plays at once, passing is no quicker than playing.
  const isPointless = (type) =>
    (type === "vote" && hasVoted) || (type === "pass" && ["party", "daily"].includes(view.game));
  const type = order.find((type) => view.legal.includes(type) && !isPointless(type));
  return randomMove(view, random, type);
}
