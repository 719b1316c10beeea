import type { VNode } from "preact";
import text from "#text/page/sentence";
import { at } from "../../../shared/base/lists.ts";
import type { PhraseName } from "../../../shared/nouns/phrases.ts";
import {
  type End,
  MODIFIERS,
  type Modifier,
  type Placed,
  type Placing,
  PREPOSITIONS,
  type Preposition,
} from "../../../shared/nouns/sentence.ts";
import { cardLabel } from "../../client/nouns.ts";
import { type Deck, picturesIn, piecesOf } from "./cards.tsx";
import "./wording.css";

type WordProps<T> = {
  label: string;
  shown: string;
  value: T;
  /** Each choice, and how it reads. */
  choices: [T, string][];
  pick(word: T): void;
};

/** A word that can be changed: the browser's own picker, laid unseen over the text. */
function Word<T extends string>({ label, shown, value, choices, pick }: WordProps<T>): VNode {
  return (
    <span class="word">
      <span aria-hidden="true">{shown || "…"}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => pick(event.currentTarget.value as T)}
      >
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words || text.noWord()}
          </option>
        ))}
      </select>
    </span>
  );
}

/**
 * The modifiers that read differently before one noun. A preposition may merge with them, so it is
 * included.
 */
function modifiersFor(cards: Placed[], index: number): [Modifier, string][] {
  const reading = (modifier: Modifier): string => {
    const row = cards.map((placed, place) => (place === index ? { ...placed, modifier } : placed));
    return at(piecesOf(row), index).before.trim();
  };
  const chosen = at(cards, index).modifier;
  const standsFor = (words: string): Modifier | undefined =>
    [chosen, ...MODIFIERS].find((modifier) => reading(modifier) === words);
  return MODIFIERS.filter((modifier) => standsFor(reading(modifier)) === modifier).map(
    (modifier) => [modifier, reading(modifier)],
  );
}

type Words = Pick<Placing, "modifier" | "neighbourModifier" | "preposition">;
type Props = { cards: Placed[]; end: End; allowOn: boolean; change(words: Partial<Words>): void };

/** The play as it will be announced, with the words that its player may choose. */
export function Wording({ cards, end, allowOn, change }: Props): VNode {
  const joint = end === "small" ? 0 : cards.length - 2;
  const played = end === "small" ? 0 : cards.length - 1;
  const prepositions = PREPOSITIONS.map((preposition): [Preposition, string] => [
    preposition,
    text.preposition({ preposition }),
  ]);
  return (
    <p class="sentence" translate={false}>
      {piecesOf(cards).map(({ before, word }, index) => {
        const { card, modifier } = at(cards, index);
        const choices = index === joint || index === joint + 1 ? modifiersFor(cards, index) : [];
        const isJoined = before.endsWith("’");
        return (
          <span key={index}>
            {choices.length > 1 ? (
              <Word
                label={text.wordBefore({ card: cardLabel(card) })}
                shown={before.trim()}
                value={modifier}
                choices={choices}
                pick={(word) =>
                  change({ [index === played ? "modifier" : "neighbourModifier"]: word })
                }
              />
            ) : (
              before.trim()
            )}
            {isJoined ? "" : " "}
            <b dir="auto">{word}</b>{" "}
          </span>
        );
      })}
      {allowOn && (
        <small class="joining">
          <Word
            label={text.inOrOn()}
            shown={prepositions.map(([, word]) => word).join(" ⇄ ")}
            value={at(cards, joint).preposition}
            choices={prepositions}
            pick={(preposition) => change({ preposition })}
          />
        </small>
      )}
    </p>
  );
}

const FOR_ANY_PLAY: PhraseName[] = [
  "seenIt",
  "toy",
  "dontAsk",
  "folds",
  "longStory",
  "pushed",
  "lastTuesday",
];

/** They vary with the cards, so that someone who never types doesn't always say the same. */
export function claimPhrases(deck: Deck, cards: Placed[]): PhraseName[] {
  const hasTwoMeanings = cards.some(({ card }) => picturesIn(deck, card).length > 1);
  const first = cards.map(({ card }) => card).join().length % FOR_ANY_PLAY.length;
  const others = [...FOR_ANY_PLAY, ...FOR_ANY_PLAY].slice(first);
  return [...(hasTwoMeanings ? (["otherMeaning"] as const) : []), ...others].slice(0, 3);
}
