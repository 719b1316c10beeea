import type { VNode } from "preact";
import text from "#text/page/pickle-intro";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import type { Intro } from "../../game-page/screen.ts";
import { Nest, Sentence } from "./cards.tsx";

const PICTURES = { Pickle: ["🥒"], Sandwich: ["🥪"], Backpack: ["🎒"], Dream: ["💭"] };

function Picture(): VNode {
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

export default {
  Picture,
  points: [text.play(), text.argue(), text.win()],
  pitch: text.pitch(),
} satisfies Intro;
