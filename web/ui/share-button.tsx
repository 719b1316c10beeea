import type { ComponentProps, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";

type Shared = "shared" | "copied" | null;

async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Plain HTTP has no clipboard API, but still has the old command.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied || prompt("Copy this:", text) !== null ? "copied" : null;
  }
}

async function share(text: string): Promise<Shared> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return (error as Error).name === "AbortError" ? null : copy(text);
  }
}

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & {
  text: string;
  copyOnly?: boolean;
  onSent?(): void;
};

/** Opens the share sheet with some text, or copies it where there is none. */
export function ShareButton({ text, copyOnly, onSent, children, ...rest }: Props): VNode {
  const [copied, setCopied] = useState(false);
  const timer = useRef<number>(undefined);
  async function send(): Promise<void> {
    const outcome = await (copyOnly ? copy(text) : share(text));
    setCopied(outcome === "copied");
    clearTimeout(timer.current);
    timer.current = setTimeout(setCopied, 2500, false);
    if (outcome) onSent?.();
  }
  return (
    <Button
      {...rest}
      {...(copied && { "aria-label": undefined })}
      aria-live="polite"
      onClick={send}
    >
      {copied ? `Copied${copyOnly ? "" : ". Paste it in your chat"}` : children}
    </Button>
  );
}
