import type { Text } from "../text/message.ts";
import { picturesOf } from "./pictures.ts";
import type { Placed } from "./sentence.ts";

/** One play, with all that it takes to draw it: what went in what, and what its player said. */
export type Joke = {
  /** Smallest first. `card` is the one that was played. */
  cards: Placed[];
  card: string;
  claim: Text;
  pictures: Record<string, string[]>;
};

export function jokeOf(cards: Omit<Placed, "by">[], card: string, claim: Text): Joke {
  const pictures = picturesOf(cards.map((placed) => placed.card));
  return { cards: cards.map((placed) => ({ ...placed, by: null })), card, claim, pictures };
}

/** From the event of a play. The first release logged its sentence in words, which draw as one card. */
export function jokeIn({
  sentence,
  card,
  claim,
}: {
  sentence: Text;
  card: string;
  claim: Text;
}): Joke {
  const nouns = typeof sentence === "object" && "nouns" in sentence && sentence.nouns;
  return jokeOf((nouns || [{ card, modifier: "", preposition: "in" }]) as Placed[], card, claim);
}
