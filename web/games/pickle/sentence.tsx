import { Fragment, type VNode } from "preact";
import { judgedCards, MODIFIERS, PREPOSITIONS } from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";
import type { MoveDraft } from "./draft.ts";
import type { PickleView } from "./types.ts";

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
      <span aria-hidden="true">{shown}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => pick(event.currentTarget.value as T)}
      >
        {words.map((word) => (
          <option key={word} value={word}>
            {word || "(no word)"}
          </option>
        ))}
      </select>
    </span>
  );
}

type Props = { view: PickleView; draft: MoveDraft; play: NonNullable<MoveDraft["play"]> };

/** The play as it will be announced, with the words that its player may choose. */
export function Sentence({ view, draft, play }: Props): VNode {
  const cards = judgedCards(play.cards, play.end, view.options.story);
  const joint = play.end === "small" ? 0 : cards.length - 2;
  return (
    <p class="say">
      {cards.map(({ card, modifier, preposition }, index) => {
        const shown = index ? modifier : capital(modifier);
        const choice = card === play.card ? "modifier" : "neighbourModifier";
        return (
          <Fragment key={index}>
            {index === joint || index === joint + 1 ? (
              <Word
                label={`Word before ${card}`}
                shown={shown}
                value={modifier}
                words={MODIFIERS}
                pick={(word) => draft.change({ [choice]: word })}
              />
            ) : (
              shown
            )}{" "}
            <b>{card}</b>{" "}
            {index === joint && view.options.allowOn ? (
              <Word
                label="In or on"
                shown={preposition}
                value={preposition}
                words={PREPOSITIONS}
                pick={(word) => draft.change({ preposition: word })}
              />
            ) : (
              index < cards.length - 1 && preposition
            )}{" "}
          </Fragment>
        );
      })}
    </p>
  );
}
