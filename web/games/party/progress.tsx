import type { VNode } from "preact";
import text from "#text/page/party";
import { range } from "../../../shared/base/lists.ts";
import type { PartyView } from "./types.ts";

export function Progress({ view: { table } }: { view: PartyView }): VNode {
  return (
    <p class="progress" role="img" aria-label={text.stepOf(table)}>
      {range(table.steps).map((step) => (
        <span key={step} class={step < table.step ? "reached" : ""} />
      ))}
    </p>
  );
}
