import type { VNode } from "preact";
import { Fitted } from "../../ui/fitted.tsx";

const MOST_IN_ONE_COLUMN = 4;

/** A list of entries on the big screen, which turns its own pages `within` so many milliseconds. */
export function paged(list: VNode, within: number | undefined, count: number): VNode {
  return (
    <Fitted columns={count > MOST_IN_ONE_COLUMN ? 2 : 1} within={within}>
      {list}
    </Fitted>
  );
}
