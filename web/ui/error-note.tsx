import type { VNode } from "preact";

export function ErrorNote({ text }: { text?: string | null | false }): VNode | null {
  return text ? (
    <p class="note bad" role="alert">
      {text}
    </p>
  ) : null;
}
