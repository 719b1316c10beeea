import type { VNode } from "preact";
import { hasCompany } from "../../game-page/people/people.ts";
import { RevealScreen } from "../entries/reveal.tsx";
import type { Results } from "../entries/types.ts";
import { slidesOf } from "./slides.tsx";
import type { PartyView } from "./types.ts";

type Props = { view: PartyView; results: Results; isAgain: boolean; done(): void };

export default function Reveal({ isAgain, ...props }: Props): VNode {
  const { view, results } = props;
  const closedAt = view.news.findLast(({ type }) => type === "scores")?.at;
  return (
    <RevealScreen
      {...props}
      slidesWith={(trimmings) => slidesOf(view, trimmings)}
      startedAt={hasCompany(view) && !isAgain ? closedAt : undefined}
      pointsForAPick={results.step === view.table.steps ? 2 : 1}
    />
  );
}
