import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PaceName } from "../../../shared/base/time.ts";
import { fullGameRows, PLAYERS } from "../../../shared/games/pickle/numbers.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { counted } from "../../ui/english.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Choice, Variants } from "../choices.tsx";
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { Chain } from "./cards.tsx";
import { VARIANTS } from "./variants.ts";
import type { Reading } from "./words/read.ts";

const OwnWords = lazy(() => import("./words/own-words.tsx"));

const LENGTHS = { quick: { rowsToWin: 2 }, full: {}, five: { fiveRounds: true } };
type Length = keyof typeof LENGTHS;

/** Days at the daily pace for two to six simulated players, from `npm run bench -- days`. */
const DAYS: Record<Length, number[]> = {
  quick: [5, 6, 7, 8, 9],
  full: [12, 13, 17, 14, 17],
  five: [8, 9, 10, 11, 12],
};

function duration(length: Length, players: number, pace: PaceName): string {
  const days = DAYS[length][players - PLAYERS.min] ?? 0;
  if (pace === "live") return `about ${Math.ceil(days / 2) * 5} minutes`;
  return `about ${pace === "daily" ? counted(days, "day") : counted(Math.round((days * 4) / 7), "week")}`;
}

function Picture(): VNode {
  const cards = ["Pickle", "Sandwich", "Lunchbox", "Dream"].map(
    (card): Placed => ({ card, by: null, modifier: "a", preposition: "in" }),
  );
  return <Chain cards={cards} fresh="Dream" />;
}

function wordsOf(chosen: Chosen): string[] {
  return (chosen.reading as Reading | undefined)?.words ?? [];
}

function Words(props: ChoicesProps): VNode {
  const [wanted, setWanted] = useState(false);
  const { length } = wordsOf(props.chosen);
  return (
    <details class="more" onToggle={() => setWanted(true)}>
      <summary>
        <b>Your own words</b>{" "}
        <span class="small">{length ? counted(length, "word") : "or a themed pack"}</span>
      </summary>
      {wanted && <OwnWords {...props} />}
    </details>
  );
}

function Choices(props: ChoicesProps): VNode {
  const { players, pace, chosen, choose } = props;
  const about = (length: Length): string => duration(length, players, pace);
  return (
    <>
      <Choice
        legend="How long?"
        value={`${chosen.length ?? "quick"}`}
        pick={(length) => choose({ length })}
        answers={[
          ["quick", "Quick", `First to 2 rows, ${about("quick")}`],
          ["five", "Five rounds", `Most rows wins, ${about("five")}`],
          ["full", "Full game", `First to ${fullGameRows(players)} rows, ${about("full")}`],
        ]}
      />
      <Variants variants={VARIANTS} chosen={chosen} choose={choose}>
        {players === 2 && "With two players, try “A jury” and “One long story”."}
      </Variants>
      <Words {...props} />
    </>
  );
}

function options(chosen: Chosen): object {
  const variants = VARIANTS.filter(({ option }) => chosen[option]);
  return {
    ...LENGTHS[(chosen.length ?? "quick") as Length],
    ...Object.fromEntries(variants.map(({ option, value }) => [option, value])),
    words: wordsOf(chosen),
    onlyOurWords: !!chosen.onlyOurWords,
  };
}

const pitch =
  "Put one thing inside another, or around it. Does it really fit? Friends can challenge, then vote. Go biggest to take the row.";

export default {
  pitch,
  players: PLAYERS,
  Picture,
  Choices,
  options,
  tryOut: { bots: 2, options: { rowsToWin: 2 } },
} satisfies Listing;
