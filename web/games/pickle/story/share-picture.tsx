import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../../ui/download.ts";

/** Tells whether the share sheet dealt with the file, which includes being closed. */
async function share(file: File): Promise<boolean> {
  if (!navigator.canShare?.({ files: [file] })) return false;
  return navigator.share({ files: [file] }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

type Props = { name: string; paint(): HTMLCanvasElement };

export function SharePicture({ name, paint }: Props): VNode {
  const [outcome, setOutcome] = useState<string | null>(null);
  async function send(): Promise<void> {
    const blob = await new Promise<Blob | null>((resolve) => paint().toBlob(resolve));
    if (!blob) return setOutcome("This browser can’t make the picture");
    const file = new File([blob], `in-a-pickle-${name.replace(" ", "-")}.png`, { type: blob.type });
    if (await share(file)) return;
    download(file);
    setOutcome("Saved to your downloads");
  }
  return (
    <Button look="plain" aria-live="polite" onClick={send}>
      {outcome ?? `Share a picture of ${name}`}
    </Button>
  );
}
