import type { VNode } from "preact";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { Nest, Sentence } from "./cards.tsx";

const PICTURES = { Pickle: ["🥒"], Sandwich: ["🥪"], Backpack: ["🎒"], Dream: ["💭"] };

/** A row that shows the idea. */
export function Example(): VNode {
  const cards = Object.keys(PICTURES).map(
    (card): Placed => ({ card, by: null, modifier: "a", preposition: "in" }),
  );
  return (
    <>
      <Nest deck={{ seats: [], table: { pictures: PICTURES } }} cards={cards} fresh={["Dream"]} />
      <Sentence cards={cards} />
    </>
  );
}
