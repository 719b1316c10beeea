import type { ComponentProps, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import text from "#text/page/controls";
import onlyHere from "#text/page/only-here";
import { Button } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import "./share-button.css";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function opensOnlyHere(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}

/** Says so if no other device can open a link. It stops nothing, since players may share a computer. */
export function OnlyHere({ link }: { link: string }): VNode | null {
  if (!opensOnlyHere(link)) return null;
  return (
    <p class="note hint only-here" role="status">
      {onlyHere.onlyHere()}
    </p>
  );
}

type Outcome = "shared" | "copied" | "cancelled" | "failed";

async function copy(message: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(message);
    return "copied";
  } catch {
    // Plain HTTP has no clipboard API, but still has the old command.
    let isFilled = false;
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", message);
      event.preventDefault();
      isFilled = !!event.clipboardData;
    };
    document.addEventListener("copy", fill);
    const wasRun = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return wasRun && isFilled ? "copied" : "failed";
  }
}

async function share(message: string, picture?: File | null): Promise<Outcome> {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? { files: [picture] } : {};
  try {
    await navigator.share({ text: message, ...files });
    return "shared";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "cancelled" : copy(message);
  }
}

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & {
  /** Its last line is a link. */
  message: string;
  /** Makes a picture, which goes with the message where the device can share files. */
  paint?(): File | null;
  copyOnly?: boolean;
  /** The screen shows `OnlyHere` itself. Otherwise that follows the first tap. */
  hasOwnNote?: boolean;
  onSent?(how: "shared" | "copied"): void;
};

/** Opens the share sheet with a message, or copies it where there is none. */
export function ShareButton({
  message,
  paint,
  copyOnly,
  hasOwnNote,
  onSent,
  children,
  ...rest
}: Props): VNode {
  const [copied, setCopied] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  const [wasTapped, setWasTapped] = useState(false);
  const timer = useRef<number>(undefined);
  async function send(): Promise<void> {
    const outcome = await (copyOnly ? copy(message) : share(message, paint?.()));
    setWasTapped(true);
    setCopied(outcome === "copied");
    setHasFailed(outcome === "failed");
    clearTimeout(timer.current);
    timer.current = setTimeout(setCopied, 2500, false);
    if (outcome === "shared" || outcome === "copied") onSent?.(outcome);
  }
  const done = copyOnly ? text.copied() : text.copiedForChat();
  return (
    <>
      <Button {...rest} {...(copied && { "aria-label": done })} aria-live="polite" onClick={send}>
        {copied ? (rest.look === "icon" ? "✓" : done) : children}
      </Button>
      {wasTapped && !hasOwnNote && <OnlyHere link={message.slice(message.lastIndexOf("\n") + 1)} />}
      {hasFailed && (
        <Dialog title={text.copyThis()} onClose={() => setHasFailed(false)}>
          <p class="small">{text.copyByHand()}</p>
          <textarea
            class="field"
            rows={6}
            readOnly
            aria-label={text.copyThis()}
            value={message}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
