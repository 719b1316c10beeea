import type { VNode } from "preact";
import {
  countCharacters,
  REMARK_LIMIT,
  SENTENCE_LENGTH,
} from "../../../shared/text/player-text.ts";

type Props = { label: string; text: string; short?: boolean; onInput(text: string): void };

/** A box for a claim, reason or defence. It warns of too much text, but never cuts any. */
export function RemarkField({ label, text, short, onInput }: Props): VNode {
  const limit = short ? SENTENCE_LENGTH : REMARK_LIMIT.characters;
  const over = text.length > limit ? countCharacters(text.trim()) - limit : 0;
  return (
    <div>
      <textarea
        class="field"
        rows={1}
        dir="auto"
        aria-label={label}
        placeholder={label}
        aria-invalid={over > 0}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {over > 0 && (
        <p class="small">
          That’s {over} over the limit of {limit} characters.
        </p>
      )}
    </div>
  );
}
