import type { ComponentProps, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import text from "#text/page/controls";
import { Button } from "./button.tsx";

type Shared = "shared" | "copied" | null;

async function copy(message: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch {
    // Plain HTTP has no clipboard API, but still has the old command.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", message);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied || prompt(text.copyThis(), message) !== null ? "copied" : null;
  }
}

async function share(message: string, picture?: File | null): Promise<Shared> {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  try {
    await navigator.share({ text: message, ...files });
    return "shared";
  } catch (error) {
    return (error as Error).name === "AbortError" ? null : copy(message);
  }
}

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & {
  message: string;
  /** Goes with the message where the device can share files. */
  picture?: File | null;
  copyOnly?: boolean;
  onSent?(): void;
};

/** Opens the share sheet with a message, or copies it where there is none. */
export function ShareButton({
  message,
  picture,
  copyOnly,
  onSent,
  children,
  ...rest
}: Props): VNode {
  const [copied, setCopied] = useState(false);
  const timer = useRef<number>(undefined);
  async function send(): Promise<void> {
    const shared = await (copyOnly ? copy(message) : share(message, picture));
    setCopied(shared === "copied");
    clearTimeout(timer.current);
    timer.current = setTimeout(setCopied, 2500, false);
    if (shared) onSent?.();
  }
  const done = copyOnly ? text.copied() : text.copiedForChat();
  return (
    <Button
      {...rest}
      {...(copied && { "aria-label": undefined })}
      aria-live="polite"
      onClick={send}
    >
      {copied ? done : children}
    </Button>
  );
}
