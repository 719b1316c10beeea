import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo, readLink } from "../../shared/api/link.ts";
import { ErrorNote } from "../ui/error-note.tsx";
import { OneField } from "../ui/one-field.tsx";

export function PasteLink(): VNode {
  const [text, setText] = useState("");
  const [failed, setFailed] = useState(false);
  function open(): void {
    const link = readLink(text);
    setFailed(!link?.secret);
    if (link?.secret) location.assign(linkTo(location.origin, link));
  }
  return (
    <>
      <OneField label="Paste your link" action="Open" text={text} setText={setText} submit={open} />
      <ErrorNote
        text={
          failed &&
          "That isn’t a whole link. It should end with a # and a long run of letters and digits."
        }
      />
    </>
  );
}
