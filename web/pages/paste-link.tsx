import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo, readLink } from "../../shared/link.ts";

export function PasteLink(): VNode {
  const [text, setText] = useState("");
  const [failed, setFailed] = useState(false);
  function open(event: Event): void {
    event.preventDefault();
    const link = readLink(text);
    setFailed(!link?.secret);
    if (link?.secret) location.assign(linkTo(location.origin, link));
  }
  return (
    <form class="stack tight" onSubmit={open}>
      <div class="buttons">
        <input
          class="field"
          aria-label="Paste your link"
          placeholder="Paste your link"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Open
        </button>
      </div>
      {failed && (
        <p class="note bad" role="alert">
          That isn’t a whole link. It should end with a # and a long run of letters and digits.
        </p>
      )}
    </form>
  );
}
