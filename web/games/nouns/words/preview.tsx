import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/words";
import { MOST_WORDS, WORD_LIMIT } from "../../../../shared/nouns/own-words.ts";
import { isolated } from "../../../../shared/text/message.ts";
import { Button } from "../../../ui/button.tsx";
import { type Reading, WHY_DROPPED } from "./read.ts";

const FIRST_WORDS = 20;
const EXAMPLES = 5;

function examples(texts: string[]): string {
  const shown = texts
    .slice(0, EXAMPLES)
    .map((one) => text.quoted({ words: isolated(one.replace(/^(.{50}).+/su, "$1…")) }));
  return text.examples({ shown: shown.join(", "), more: texts.length - shown.length });
}

/** What became of a list: its cards, and what was left out for each reason. */
export function Preview({ words, dropped }: Reading): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const reasons = WHY_DROPPED.flatMap((why) => {
    const texts = dropped.filter((one) => one.why === why).map((one) => one.text);
    const reason = text.why({ why, most: WORD_LIMIT.characters });
    return texts.length > 0 ? { reason, texts } : [];
  });
  return (
    <>
      {words.length > 0 && (
        <ul class="chips" aria-label={text.yourWords()}>
          {words.slice(0, showsAll ? MOST_WORDS : FIRST_WORDS).map((word) => (
            <li key={word} dir="auto">
              {word}
            </li>
          ))}
        </ul>
      )}
      {words.length > FIRST_WORDS && (
        <Button look="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? text.fewer() : text.all()}
        </Button>
      )}
      {reasons.length > 0 && (
        <div class="left-out">
          <b>{text.leftOutCount({ count: dropped.length })}</b>
          <ul aria-label={text.leftOut()}>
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
