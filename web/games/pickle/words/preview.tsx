import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOST_WORDS } from "../../../../shared/nouns/own-words.ts";
import { Button } from "../../../ui/button.tsx";
import { quoted } from "../../../ui/english.ts";
import { type Reading, WHY_DROPPED } from "./read.ts";

const FIRST_WORDS = 20;
const EXAMPLES = 5;

function examples(texts: string[]): string {
  const shown = texts.slice(0, EXAMPLES).map((text) => quoted(text.replace(/^(.{50}).+/su, "$1…")));
  return shown.join(", ") + (texts.length > EXAMPLES ? ` and ${texts.length - EXAMPLES} more` : "");
}

/** What became of a list: its cards, and what was left out for each reason. */
export function Preview({ words, dropped }: Reading): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const reasons = Object.entries(WHY_DROPPED).flatMap(([key, reason]) => {
    const texts = dropped.filter(({ why }) => why === key).map(({ text }) => text);
    return texts.length > 0 ? { reason, texts } : [];
  });
  return (
    <>
      {words.length > 0 && (
        <ul class="chips" aria-label="Your words">
          {words.slice(0, showsAll ? MOST_WORDS : FIRST_WORDS).map((word) => (
            <li key={word} dir="auto">
              {word}
            </li>
          ))}
        </ul>
      )}
      {words.length > FIRST_WORDS && (
        <Button look="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : "Show them all"}
        </Button>
      )}
      {reasons.length > 0 && (
        <div class="left-out">
          <b>{dropped.length} left out</b>
          <ul aria-label="Left out">
            {reasons.map(({ reason, texts }) => (
              <li key={reason}>
                {reason}: {examples(texts)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
