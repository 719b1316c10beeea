import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { KEYS } from "../client/keys.ts";
import { remember, useRemembered } from "../client/storage.ts";
import { Button } from "./button.tsx";

/** Shown on a device until it is dismissed, or until the moment that it explains has passed. */
export function Hint({
  name,
  children,
}: {
  name: string;
  children: ComponentChildren;
}): VNode | null {
  const key = KEYS.hintKnown(name);
  const [known, setKnown] = useRemembered(key);
  useLayoutEffect(() => () => remember(key, true), [key]);
  if (known) return null;
  return (
    <p class="note hint" role="note">
      <span>{children}</span>
      <Button look="link" onClick={() => setKnown(true)}>
        Got it
      </Button>
    </p>
  );
}
