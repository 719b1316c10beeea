import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap between two taps of an impatient finger. */
const NEW_FOR_MS = 600;
/** Shorter than a change of mind. */
const DOUBLE_TAP_MS = 300;

type Props = Omit<ButtonHTMLAttributes, "onClick"> & {
  look?: "main" | "plain" | "against" | "gold" | "link" | "icon" | "plain back" | "plain narrow";
  onClick(): void;
};

export function Button({ look = "main", onClick, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={look === "link" || look === "icon" ? look : `button ${look}`}
      onClick={() => onClick()}
      {...rest}
    />
  );
}

/** The class for something that may have just appeared under a finger, meant for what was there. */
export function useTapGuard(meaning: unknown): string {
  const [settled, setSettled] = useState<{ meaning: unknown }>();
  useLayoutEffect(() => {
    const timer = setTimeout(setSettled, NEW_FOR_MS, { meaning });
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled && settled.meaning === meaning ? "" : "just-appeared";
}

/** For things that a tap turns on and off. Tells whether a tap on one is the second of a double tap. */
export function useDoubleTap(): (thing: unknown) => boolean {
  const last = useRef<{ thing: unknown; at: number }>(undefined);
  return (thing) => {
    const isSecond =
      last.current?.thing === thing && Date.now() - (last.current?.at ?? 0) < DOUBLE_TAP_MS;
    last.current = { thing, at: Date.now() };
    return isSecond;
  };
}

type AnswersProps = { about?: unknown; children: ComponentChildren };

/** A row of buttons that takes no tap at first, or when what it is `about` changes. */
export function Answers({ about, children }: AnswersProps): VNode {
  return <div class={`buttons even ${useTapGuard(about)}`}>{children}</div>;
}

export function ErrorNote({ text }: { text?: string | null | false }): VNode | null {
  return text ? (
    <p class="note bad" role="alert">
      {text}
    </p>
  ) : null;
}

type TickProps = {
  checked: boolean;
  set(checked: boolean): void;
  isSmall?: boolean;
  children: ComponentChildren;
};

export function Tick({ checked, set, isSmall, children }: TickProps): VNode {
  return (
    <label class={isSmall ? "tick small" : "tick"}>
      <input type="checkbox" checked={checked} onChange={() => set(!checked)} />
      <span>{children}</span>
    </label>
  );
}
