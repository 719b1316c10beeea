import type { VNode } from "preact";
import text from "#text/page/daily-rules";
import entriesText from "#text/page/entries-rules";
import { SECOND } from "../../../shared/base/time.ts";
import type { Daily } from "../../../shared/games/daily/view.ts";
import type { Rulebook } from "../../game-page/contract.ts";
import { span } from "../../ui/time.ts";
import { WORD_VARIANTS } from "../entries/variants.ts";
import { variantRules, variantsInForce } from "../variants.tsx";
import type { DailyView } from "./types.ts";

function Rules(): VNode {
  return (
    <>
      <p>{text.ours()}</p>
      <h2>{text.aDay()}</h2>
      <p>{text.question()}</p>
      <p>{text.blank()}</p>
      <h2>{text.nextDay()}</h2>
      <p>{text.voting()}</p>
      <p>{text.guessing()}</p>
      <p>{text.joins()}</p>
      <h2>{text.aWeek()}</h2>
      <p>{text.poster()}</p>
      <p>{text.streak()}</p>
      <h2>{text.noChore()}</h2>
      <p>{text.nobodyIsLate()}</p>
      <h2>{entriesText.variants()}</h2>
      {variantRules(WORD_VARIANTS)}
    </>
  );
}

function inForce({ options, pace, table }: DailyView): string[] {
  const { closesAt, timeZone } = options;
  const count = table.wordCount;
  return [
    closesAt && timeZone
      ? text.closesAt({ time: closesAt, zone: timeZone.replaceAll("_", " ") })
      : text.lasts({ span: span(pace.voteSeconds * SECOND) }),
    ...(count ? [entriesText.ownWords({ isAll: false, count })] : []),
    ...variantsInForce(WORD_VARIANTS, options),
  ];
}

export default { Rules, inForce } satisfies Rulebook<Daily>;
