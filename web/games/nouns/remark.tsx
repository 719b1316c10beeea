import type { VNode } from "preact";
import phraseText from "#text/phrases";
import type { PhraseName } from "../../../shared/nouns/phrases.ts";
import type { Text } from "../../../shared/text/message.ts";
import { SENTENCE_LENGTH } from "../../../shared/text/player-text.ts";
import { ErrorNote } from "../../ui/controls.tsx";
import { TextBox, tooLong } from "../../ui/text-fields.tsx";
import "./remark.css";

type Props = {
  label: string;
  value: string;
  /** Ready phrases, so that nobody has to type. */
  phrases: PhraseName[];
  problem: string | null;
  onInput(text: string): void;
};

/** Why a remark can't be sent as it is, or null. */
export function remarkProblem(remark: string, isOneSentence: boolean): string | null {
  return tooLong(remark, isOneSentence ? SENTENCE_LENGTH : undefined);
}

/** A ready phrase goes by its name, which the server turns into a message for each reader. */
export function remarkToSend(remark: string): Text {
  const names = Object.keys(phraseText) as PhraseName[];
  const phrase = names.find((name) => phraseText[name]() === remark.trim());
  return phrase ? ({ phrase } as unknown as Text) : remark;
}

/** A box for a claim, reason or defence. */
export function RemarkField({ label, value, phrases: names, problem, onInput }: Props): VNode {
  const phrases = names.map((name) => phraseText[name]());
  // A phrase takes the place of another, but never of what was typed.
  const typed = phrases.reduce((rest, phrase) => rest.replace(phrase, ""), value).trim();
  return (
    <>
      <TextBox
        aria-label={label}
        placeholder={label}
        aria-invalid={!!problem}
        value={value}
        onInput={onInput}
      />
      <ErrorNote text={problem} />
      <div class="phrases">
        {phrases.map((phrase) => (
          <button key={phrase} type="button" onClick={() => onInput(`${typed} ${phrase}`.trim())}>
            {phrase}
          </button>
        ))}
      </div>
    </>
  );
}
