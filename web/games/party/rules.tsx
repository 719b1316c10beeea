import type { VNode } from "preact";
import entriesText from "#text/page/entries-rules";
import variantText from "#text/page/party-listing";
import text from "#text/page/party-rules";
import { SECOND } from "../../../shared/base/time.ts";
import type { Options } from "../../../shared/games/party/options.ts";
import type { Party } from "../../../shared/games/party/view.ts";
import type { Rulebook } from "../../game-page/contract.ts";
import { span } from "../../ui/time.ts";
import { WORD_VARIANTS } from "../entries/variants.ts";
import { type Variant, variantRules, variantsInForce } from "../variants.tsx";
import type { PartyView } from "./types.ts";

export const VARIANTS: Variant<keyof Options>[] = [
  {
    option: "latecomers",
    value: false,
    name: variantText.closed(),
    means: variantText.closedMeans(),
  },
  ...WORD_VARIANTS,
];

function Rules(): VNode {
  return (
    <>
      <p>{text.ours()}</p>
      <h2>{text.aStep()}</h2>
      <p>{text.voteThenPlay()}</p>
      <p>{text.smallerBigger()}</p>
      <p>{text.secret()}</p>
      <h2>{text.voting()}</h2>
      <p>{text.picks()}</p>
      <p>{text.points()}</p>
      <h2>{text.winning()}</h2>
      <p>{text.round()}</p>
      <h2>{text.time()}</h2>
      <p>{text.closes()}</p>
      <p>{text.bots()}</p>
      <h2>{entriesText.variants()}</h2>
      {variantRules(VARIANTS)}
    </>
  );
}

function inForce({ options, pace, table }: PartyView): string[] {
  // A lobby has no table.
  const count = table?.wordCount ?? 0;
  return [
    text.inForce({ cards: options.cards, span: span(pace.voteSeconds * SECOND) }),
    ...(count ? [entriesText.ownWords({ isAll: options.onlyOurWords, count })] : []),
    ...variantsInForce(VARIANTS, options),
  ];
}

export default { Rules, inForce } satisfies Rulebook<Party>;
