import { say, type Text } from "../text/message.ts";
import { picturesFor } from "./pictures.ts";
import type { Placed } from "./sentence.ts";

/** "🏦 Bank in 😬 Trouble", for where there are no cards to draw. */
export function rowInPictures(row: Placed[]): Text {
  return row.reduceRight<Text>((outer, { card, preposition }) => {
    const pictures = picturesFor(card).join("");
    const inner = pictures ? say("pickle.pictured", { pictures, card }) : card;
    return outer ? say("pickle.cardIn", { inner, preposition, outer }) : inner;
  }, "");
}
