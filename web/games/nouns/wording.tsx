import type { VNode } from "preact";
import text from "#text/page/sentence";
import {
  type End,
  MODIFIERS,
  type Placed,
  type Placing,
  PREPOSITIONS,
} from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { type Deck, picturesIn } from "./cards.tsx";
import "./wording.css";

type WordProps<T> = {
  label: string;
  shown: string;
  value: T;
  words: readonly T[];
  pick(word: T): void;
};

/** A word that can be changed: the browser's own picker, laid unseen over the text. */
function Word<T extends string>({ label, shown, value, words, pick }: WordProps<T>): VNode {
  return (
    <span class="word">
      <span aria-hidden="true">{shown || "…"}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => pick(event.currentTarget.value as T)}
      >
        {words.map((word) => (
          <option key={word} value={word}>
            {word || text.noWord()}
          </option>
        ))}
      </select>
    </span>
  );
}

type Words = Pick<Placing, "modifier" | "neighbourModifier" | "preposition">;
type Props = { cards: Placed[]; end: End; allowOn: boolean; change(words: Partial<Words>): void };

/** The play as it will be announced, with the words that its player may choose. */
export function Wording({ cards, end, allowOn, change }: Props): VNode {
  const joint = end === "small" ? 0 : cards.length - 2;
  return (
    <p class="sentence" translate={false}>
      {cards.map(({ card, modifier, preposition }, index) => {
        const shown = index ? modifier : capital(modifier);
        const choice =
          index === (end === "small" ? 0 : cards.length - 1) ? "modifier" : "neighbourModifier";
        return (
          <span key={index}>
            {index === joint || index === joint + 1 ? (
              <Word
                label={text.wordBefore({ card })}
                shown={shown}
                value={modifier}
                words={MODIFIERS}
                pick={(word) => change({ [choice]: word })}
              />
            ) : (
              shown
            )}{" "}
            <b dir="auto">{card}</b>{" "}
            {index === joint && allowOn ? (
              <Word
                label={text.inOrOn()}
                shown={preposition}
                value={preposition}
                words={PREPOSITIONS}
                pick={(word) => change({ preposition: word })}
              />
            ) : (
              index < cards.length - 1 && preposition
            )}{" "}
          </span>
        );
      })}
    </p>
  );
}

export function claimPhrases(deck: Deck, cards: Placed[]): string[] {
  const hasTwoMeanings = cards.some(({ card }) => picturesIn(deck, card).length > 1);
  return [hasTwoMeanings ? text.otherMeaning() : text.seenIt(), text.toy(), text.folds()];
}
