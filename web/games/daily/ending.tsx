import type { VNode } from "preact";
import { Result } from "../../game-page/result/result.tsx";
import type { Props } from "./types.ts";

/** Its awards are in the album. */
export default function Ending({ children }: Props): VNode {
  return <Result awards={[]}>{children}</Result>;
}
