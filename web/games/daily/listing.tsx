import type { VNode } from "preact";
import text from "#text/page/daily-rules";
import { PLAYERS } from "../../../shared/games/daily/numbers.ts";
import { timeZone } from "../../client/push.ts";
import { Variants } from "../choices.tsx";
import { WORD_VARIANTS } from "../entries/variants.ts";
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { listProblem, packsOf, wordsOf } from "../nouns/words/chosen.ts";
import { Words } from "../nouns/words/words.tsx";
import { variantOptions } from "../variants.tsx";

function hourOf(chosen: Chosen): string {
  return `${chosen.closesAt ?? "07:00"}`;
}

function Choices(props: ChoicesProps): VNode {
  const { chosen, choose } = props;
  return (
    <>
      <label class="how-many">
        <b>{text.newQuestionAt()}</b>
        <input
          type="time"
          class="field"
          required
          value={hourOf(chosen)}
          onInput={(event) => choose({ closesAt: event.currentTarget.value })}
        />
      </label>
      <p class="small">{text.inZone({ zone: timeZone().replaceAll("_", " ") })}</p>
      <Variants variants={WORD_VARIANTS} chosen={chosen} choose={choose} />
      <Words {...props} />
    </>
  );
}

export default {
  players: PLAYERS,
  isEndless: true,
  Choices,
  problem: listProblem,
  options: (chosen) => ({
    closesAt: hourOf(chosen),
    timeZone: timeZone(),
    words: wordsOf(chosen),
    packs: packsOf(chosen),
    ...variantOptions(WORD_VARIANTS, chosen),
  }),
} satisfies Listing;
