import type { VNode } from "preact";
import { useLog } from "../../game-page/log.ts";
import { Result } from "../../game-page/result/result.tsx";
import { awardsIn } from "./awards.ts";
import type { Props } from "./types.ts";

export default function Ending({ children }: Props): VNode {
  const { events, isWhole } = useLog();
  return <Result awards={isWhole ? awardsIn(events) : []}>{children}</Result>;
}
