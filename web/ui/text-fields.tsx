import type { InputHTMLAttributes, TextareaHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import text from "#text/page/controls";
import { countCharacters, REMARK_LIMIT } from "../../shared/text/player-text.ts";

type Props = Omit<TextareaHTMLAttributes, "onInput" | "value"> & {
  value: string;
  onInput(text: string): void;
};

/** A box that grows with its text. Safari and older Firefox have no CSS for that. */
export function TextBox({ value, onInput, ...rest }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const area = box.current;
    if (!area) return;
    area.style.height = "";
    if (value) area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  }, [value]);
  return (
    <textarea
      ref={box}
      class="field"
      rows={1}
      dir="auto"
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
      {...rest}
    />
  );
}

type OneFieldProps = Pick<InputHTMLAttributes, "inputMode" | "autocomplete" | "autocapitalize"> & {
  label: string;
  action: string;
  text: string;
  setText(text: string): void;
  submit(): void;
  /** It is submitted even when blank, so that it can say what is missing. */
  checksBlank?: boolean;
  /** It can't be submitted yet, but can be typed in. */
  isBusy?: boolean;
};

/** A form of one box and one button. */
export function OneField(props: OneFieldProps): VNode {
  const { label, action, text, setText, submit, checksBlank, isBusy, ...hints } = props;
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!isBusy && (checksBlank || text.trim())) submit();
  }
  return (
    <form class="buttons" onSubmit={onSubmit}>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        {...hints}
      />
      <button type="submit" class="button" aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}

/**
 * What a box will hold once a `beforeinput` event has put its text in. A browser can take minutes to
 * lay out a very long text, so its size must be checked before it gets there.
 */
export function incomingText(event: InputEvent & { currentTarget: HTMLTextAreaElement }): string {
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
  return value.slice(0, selectionStart) + added + value.slice(selectionEnd);
}

/** Why typed text is too long to send, or null. Nothing that was typed is ever cut. */
export function tooLong(typed: string, most = REMARK_LIMIT.characters): string | null {
  // A paste of any size comes here on every key, and counting is slow.
  if (typed.length > REMARK_LIMIT.bytes) return text.tooLarge();
  const over = typed.length > most ? countCharacters(typed.trim()) - most : 0;
  if (over > 0) return text.overLimit({ over, most });
  const isTooLarge = new TextEncoder().encode(typed).length > REMARK_LIMIT.bytes;
  return isTooLarge ? text.tooLarge() : null;
}
