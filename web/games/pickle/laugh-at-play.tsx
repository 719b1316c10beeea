import type { VNode } from "preact";
import { LaughButton, useLaughable } from "../../game-page/talk/laughs.tsx";
import type { EventOf } from "./types.ts";

export default function LaughAtPlay({ play, card }: { play: number; card: string }): VNode {
  const find = useLaughable<EventOf<"play">>();
  return <LaughButton play={find((event) => event.play === play)} card={card} />;
}
