import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

type Props = {
  label: string;
  /** Tells apart buttons with the same label. */
  about?: string;
  yes?: string;
  warning: string;
  onConfirm(): void;
};

/** A button for what can't be undone: it says what will happen, and asks again. */
export function ConfirmButton({ label, about, yes, warning, onConfirm }: Props): VNode {
  const [asked, setAsked] = useState(false);
  function press(): void {
    if (asked) onConfirm();
    setAsked(!asked);
  }
  return (
    <div class="stack tight">
      {asked && (
        <p class="note hint" role="alert">
          {warning}
        </p>
      )}
      <div class="buttons">
        <Button
          look={asked ? "against" : "plain"}
          aria-label={about && !asked ? `${about}: ${label}` : undefined}
          onClick={press}
        >
          {asked ? (yes ?? `Yes, ${label.charAt(0).toLowerCase()}${label.slice(1)}`) : label}
        </Button>
        {asked && (
          <Button look="plain" onClick={() => setAsked(false)}>
            Not now
          </Button>
        )}
      </div>
    </div>
  );
}
