import { type Grammar, isolated } from "../message.ts";

export const grammar: Grammar = {
  // Not `Intl.ListFormat`, whose locale data takes long to load on a phone.
  list: (items) =>
    items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`,

  // "a Seed in Jam in a Fridge"
  phrase: (nouns) =>
    nouns
      .flatMap(({ modifier, card, preposition = "in" }) => [modifier, isolated(card), preposition])
      .slice(0, -1)
      .filter(Boolean)
      .join(" "),
};
