import type { VNode } from "preact";
import { lazy } from "../../ui/lazy.tsx";

const Translatable = lazy(() => import("./translatable.tsx"));

/** What a player wrote. */
export function Said({ text }: { text: string }): VNode {
  return (
    <>
      <q dir="auto">{text}</q>
      {"Translator" in globalThis && <Translatable key={text} typed={text} />}
    </>
  );
}
