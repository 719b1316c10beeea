import type { VNode } from "preact";
import text from "#text/page/pickle-listing";
import { cardsToDeal, fullGameRows, PLAYERS } from "../../../shared/games/pickle/numbers.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { Choice, Variants } from "../choices.tsx";
import { duration } from "../duration.ts";
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { listProblem, type WordsProps, wordOptions } from "../nouns/words/chosen.ts";
import { Words } from "../nouns/words/words.tsx";
import { variantOptions } from "../variants.tsx";
import { VARIANTS } from "./rules.tsx";

const LENGTHS = { quick: { rowsToWin: 2 }, full: {}, five: { fiveRounds: true } };
type Length = keyof typeof LENGTHS;

/** Days at the daily pace for two to six simulated players, from `npm run bench -- days`. */
const DAYS: Record<Length, number[]> = {
  quick: [5, 6, 7, 8, 9],
  full: [12, 13, 17, 14, 17],
  five: [8, 9, 10, 11, 12],
};

function withNeed(props: ChoicesProps): WordsProps {
  return { ...props, needed: cardsToDeal(props.players, props.chosen.handSize ? 4 : 5) };
}

function Choices(props: ChoicesProps): VNode {
  const { players, pace, chosen, choose } = props;
  const about = (length: Length): string =>
    duration(DAYS[length][players - PLAYERS.min] ?? 0, pace);
  const firstTo = (length: Length, rows: number): string =>
    text.firstTo({ rows, about: about(length) });
  return (
    <>
      <Choice
        legend={text.length()}
        value={`${chosen.length ?? "quick"}`}
        pick={(length) => choose({ length })}
        answers={[
          ["quick", text.quick(), firstTo("quick", LENGTHS.quick.rowsToWin)],
          ["five", text.five(), capital(about("five"))],
          ["full", text.full(), firstTo("full", fullGameRows(players))],
        ]}
      />
      <Variants
        variants={VARIANTS}
        chosen={chosen}
        choose={choose}
        advice={players === 2 && text.forTwo()}
      />
      <Words {...withNeed(props)} />
    </>
  );
}

function options(chosen: Chosen): object {
  const length = LENGTHS[(chosen.length ?? "quick") as Length];
  return { ...length, ...variantOptions(VARIANTS, chosen), ...wordOptions(chosen) };
}

export default {
  players: PLAYERS,
  Choices,
  problem: (props) => listProblem(withNeed(props)),
  forMore: "party",
  options,
  tryOut: { bots: 2, options: { rowsToWin: 1, tryOut: true } },
} satisfies Listing;
