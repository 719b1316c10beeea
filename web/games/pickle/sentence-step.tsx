import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/sentence";
import { at } from "../../../shared/base/lists.ts";
import { CARDS_FOR_A_ROUND } from "../../../shared/games/pickle/numbers.ts";
import {
  judgedCards,
  MODIFIERS,
  type Placed,
  PREPOSITIONS,
} from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { Step } from "../../game-page/step.tsx";
import { Answers, Button } from "../../ui/button.tsx";
import { Nest, picturesIn } from "./cards.tsx";
import type { MoveDraft } from "./draft.ts";
import { RemarkField, remarkFault } from "./remark.tsx";
import type { TableProps } from "./table-step.tsx";
import "./sentence-step.css";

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

type Props = TableProps & { play: NonNullable<MoveDraft["play"]> };

/** The play as it will be announced, with the words that its player may choose. */
function Wording({ view, draft, play, cards }: Props & { cards: Placed[] }): VNode {
  const joint = play.end === "small" ? 0 : cards.length - 2;
  return (
    <p class="sentence" translate={false}>
      {cards.map(({ card, modifier, preposition }, index) => {
        const shown = index ? modifier : capital(modifier);
        const choice = card === play.card ? "modifier" : "neighbourModifier";
        return (
          <span key={card}>
            {index === joint || index === joint + 1 ? (
              <Word
                label={text.wordBefore({ card })}
                shown={shown}
                value={modifier}
                words={MODIFIERS}
                pick={(word) => draft.change({ [choice]: word })}
              />
            ) : (
              shown
            )}{" "}
            <b dir="auto">{card}</b>{" "}
            {index === joint && view.options.allowOn ? (
              <Word
                label={text.inOrOn()}
                shown={preposition}
                value={preposition}
                words={PREPOSITIONS}
                pick={(word) => draft.change({ preposition: word })}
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

/** The sentence and its claim, before the card is played. */
export default function SentenceStep(props: Props): VNode {
  const { view, draft, play, make } = props;
  const { round, turn, rows } = view.table;
  const { oneSentence, story } = view.options;
  const [hasTried, setHasTried] = useState(false);
  const cards = judgedCards(play.cards, play.end, story);
  const startsRound = !round && play.cards.length === CARDS_FOR_A_ROUND;
  const claim = draft.claim ?? "";
  const isMissing = oneSentence && !claim.trim();
  const fault = remarkFault(claim, oneSentence);
  const hasTwoMeanings = cards.some(({ card }) => picturesIn(view, card).length > 1);
  const phrases = [hasTwoMeanings ? text.otherMeaning() : text.seenIt(), text.toy(), text.folds()];

  function playIt(): void {
    setHasTried(true);
    if (fault || isMissing) return;
    const { card, row, end, modifier, neighbourModifier, preposition } = play;
    const words = { modifier, neighbourModifier, preposition, claim };
    make({
      type: "play",
      card,
      row,
      end,
      onto: at(rows, row),
      ...words,
      thenPass: startsRound && !draft.keepLastGo,
    });
  }

  const foot = (
    <>
      <RemarkField
        label={text.claim({ oneSentence })}
        value={claim}
        phrases={phrases}
        fault={fault ?? (hasTried && isMissing ? text.claimNeeded() : null)}
        onInput={(claim) => draft.change({ claim })}
      />
      {startsRound && (
        <label class="tick small">
          <input
            type="checkbox"
            checked={!draft.keepLastGo}
            onChange={() => draft.change({ keepLastGo: !draft.keepLastGo })}
          />
          {text.thenPass()}
        </label>
      )}
      <Answers>
        <Button look="plain back" onClick={() => draft.change({ spot: undefined })}>
          {text.back()}
        </Button>
        <Button onClick={playIt}>{turn === view.you ? text.playIt() : text.playLater()}</Button>
      </Answers>
    </>
  );
  const hint = startsRound ? text.startsRound() : text.sentenceHint();
  return (
    <Step name="sentence" title={text.sentenceTitle()} hint={hint} foot={foot}>
      <div class="felt scene">
        <Nest deck={view} cards={cards} fresh={[play.card]} />
        <Wording {...props} cards={cards} />
      </div>
    </Step>
  );
}
