import type { ButtonHTMLAttributes, VNode } from "preact";

type Props = Omit<ButtonHTMLAttributes, "onClick"> & {
  look?: "main" | "plain" | "against" | "link";
  /** Unlike `disabled`, this keeps the keyboard's focus. */
  off?: boolean;
  onClick(): void;
};

export function Button({ look = "main", off, onClick, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={look === "link" ? look : `button ${look}`}
      aria-disabled={off || undefined}
      // The second half of a double click may land on whatever has taken this button's place.
      onClick={(event) => !off && event.detail < 2 && onClick()}
      {...rest}
    />
  );
}
