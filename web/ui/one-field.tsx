import type { InputHTMLAttributes, VNode } from "preact";

type Props = Pick<InputHTMLAttributes, "inputMode" | "autocomplete" | "autocapitalize"> & {
  label: string;
  action: string;
  text: string;
  setText(text: string): void;
  submit(): void;
};

/** A form of one box and one button. */
export function OneField({ label, action, text, setText, submit, ...hints }: Props): VNode {
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (text.trim()) submit();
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
      <button type="submit" class="button">
        {action}
      </button>
    </form>
  );
}
