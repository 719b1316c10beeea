// Simulated players. Their habits are assumptions, not observations of people.
import { DAY, HOUR } from "../../shared/base/time.ts";
import { playOf } from "../support/players.ts";
import { pick } from "../support/random.ts";

const VISITS_A_DAY = 4;
const [RISE, AWAKE] = [7 * HOUR, 16 * HOUR];
const PERCENT = { exchange: 10, playInRound: 35, challenged: 15, falls: 50 };

const fraction = (random) => random(2 ** 32) / 2 ** 32;

/** Who opens their link next, and how long after the deal: a Poisson process in waking hours. */
export function* visits(players, random) {
  const clockAt = (awake) => Math.floor(awake / AWAKE) * DAY + RISE + (awake % AWAKE);
  const dealt = fraction(random) * AWAKE;
  for (let awake = dealt; ; ) {
    awake -= (Math.log(1 - fraction(random)) * AWAKE) / (VISITS_A_DAY * players);
    yield { seat: random(players), time: Math.round(clockAt(awake) - clockAt(dealt)) };
  }
}

/**
 * The players of one game of In a Pickle, as a function from a view to its seat's next move, if
 * any. `ahead` is what they leave ready: "nothing", "passes" or "everything".
 */
export function picklePlayers(ahead, random) {
  const decided = new Map();
  const decides = (what, about) => {
    const key = `${what} ${about}`;
    if (!decided.has(key)) decided.set(key, random(100) < PERCENT[what]);
    return decided.get(key);
  };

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
    if (hand.length === 0 || random(100) < PERCENT.exchange) {
      return { type: "exchange", cards: hand.slice(0, 3) };
    }
    const end = pick(["small", "large"], random);
    return playOf(view, { row: random(4), end, thenPass: ahead !== "nothing" });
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
