import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/story";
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

export function SharePicture({
  label,
  paint,
}: {
  label: string;
  paint(): Promise<File | null>;
}): VNode {
  const [result, setResult] = useState<string | null>(null);
  async function send(): Promise<void> {
    const file = await paint();
    if (!file) return setResult(text.noPicture());
    if (await share(file)) return;
    download(file);
    setResult(text.saved());
  }
  return (
    <Button look="plain" aria-live="polite" onClick={send}>
      {result ?? label}
    </Button>
  );
}
