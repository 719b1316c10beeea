// Simulated players. Their habits are assumptions, not observations of people.
import { crc32 } from "node:zlib";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR } from "../../shared/base/time.ts";
import { playOf, randomMove } from "../support/players.ts";
import { pick, seeded } from "../support/random.ts";

const VISITS_A_DAY = 4;
const [RISE, AWAKE] = [7 * HOUR, 16 * HOUR];
const PERCENT = { exchange: 10, playInRound: 35, challenged: 15, falls: 50 };

const fraction = (random) => random(2 ** 32) / 2 ** 32;

/** Visits a day at a mixed table. A larger one repeats them. */
export const MIXED = [6, 3, 2, 1];

/** Who opens their link next, and how long after the deal: a Poisson process in waking hours. */
export function* visits(players, random, habits = [VISITS_A_DAY]) {
  // Each seat stands here once for each of its daily visits.
  const visitors = range(players).flatMap((seat) => Array(habits[seat % habits.length]).fill(seat));
  const clockAt = (awake) => Math.floor(awake / AWAKE) * DAY + RISE + (awake % AWAKE);
  const dealt = fraction(random) * AWAKE;
  for (let awake = dealt; ; ) {
    awake -= (Math.log(1 - fraction(random)) * AWAKE) / visitors.length;
    yield { seat: pick(visitors, random), time: Math.round(clockAt(awake) - clockAt(dealt)) };
  }
}

/**
 * The players of one game of In a Pickle, as a function from a view to its seat's next move, if
 * any. `ahead` is what they leave ready: "nothing", "passes" or "everything".
 */
export function picklePlayers(ahead, random) {
  // Each choice has a stream of its own, so that a seed plays the same cards whenever people look in.
  const seed = random(2 ** 31);
  const streamFor = (name) => seeded(crc32(`${seed} ${name}`));
  const turns = streamFor("turns");
  const decides = (what, about) => streamFor(`${what} ${about}`)(100) < PERCENT[what];

  function judgingMove({ table: { open }, you, legal }) {
    const { play, phase } = open;
    if (legal.includes("defend")) return { type: "defend", play, text: "It is a small one." };
    if (!legal.includes("vote") || open.thumbs[you] !== null) return null;
    if (phase === "unchallenged") {
      const objects = decides("challenged", play);
      return objects ? { type: "challenge", play } : { type: "vote", play, fits: true };
    }
    const fits = !decides("falls", play);
    const awaitsDefence = !fits || open.challenges.some(({ seat }) => seat === you);
    return phase === "defence" && awaitsDefence ? null : { type: "vote", play, fits };
  }

  function ordinaryMove(view) {
    const { hand } = view.table;
    if (hand.length === 0 || turns(100) < PERCENT.exchange) {
      return { type: "exchange", cards: hand.slice(0, 3) };
    }
    const end = pick(["small", "large"], turns);
    return playOf(view, { row: turns(4), end, thenPass: ahead !== "nothing" });
  }

  function roundMove(view, early) {
    const { table, you } = view;
    const { number, starter, leader } = table.round;
    const pass = { type: "pass", round: number, sitOut: true };
    if (table.hand.length === 0 || !decides("playInRound", `${number} ${you}`)) return pass;
    if (starter !== you || leader !== you) return playOf(view);
    // A starter who leads will want to play only if overtaken, so can leave nothing ready.
    return early ? null : pass;
  }

  function turnMove(view) {
    const { table, you } = view;
    if (table.held || !table.toCome.includes(you)) return null;
    const early = table.turn !== you;
    if (ahead === "nothing" && (early || table.open)) return null;
    if (early && ahead === "passes" && !table.round) return null;
    const move = table.round ? roundMove(view, early) : ordinaryMove(view);
    if (!move || (early && ahead === "passes" && move.type !== "pass")) return null;
    return { ...move, early };
  }

  return (view) => {
    const { open, turn } = view.table;
    const judging = open && judgingMove(view);
    // Moving in turn is itself a thumbs up.
    const movingAccepts = judging?.fits && open.phase === "unchallenged" && turn === view.you;
    return movingAccepts ? (turnMove(view) ?? judging) : (judging ?? turnMove(view));
  };
}

/** The players of a party vote and play at their first visit in each step. */
export function partyPlayers(random) {
  return (view) => {
    const { picked, choice } = view.table;
    const owed = view.legal.filter((type) =>
      type === "vote" ? !picked : type === "play" && !choice,
    );
    return owed.length > 0 ? randomMove({ ...view, game: "party" }, random, owed[0]) : null;
  };
}
