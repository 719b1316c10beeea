import type { VNode } from "preact";
import exampleNouns from "#text/example-nouns";
import { EXAMPLE } from "../../../shared/nouns/example.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { learnNouns } from "../../client/nouns.ts";
import { Nest, Sentence } from "./cards.tsx";

learnNouns(exampleNouns);

/** A row that shows the idea. */
export function Example(): VNode {
  const cards = Object.keys(EXAMPLE).map(
    (card): Placed => ({ card, by: null, modifier: "a", preposition: "in" }),
  );
  return (
    <>
      <Nest deck={{ seats: [], table: { pictures: EXAMPLE } }} cards={cards} fresh={["Dream"]} />
      <Sentence cards={cards} />
    </>
  );
}
