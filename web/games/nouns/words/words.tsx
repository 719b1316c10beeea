import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/word-list";
import { lazy } from "../../../ui/lazy.tsx";
import { countOfWords, type WordsProps } from "./chosen.ts";

const OwnWords = lazy(() => import("./own-words.tsx"));

export function Words(props: WordsProps): VNode {
  const count = countOfWords(props.chosen);
  const [isWanted, setIsWanted] = useState(false);
  return (
    <details class="more" onToggle={() => setIsWanted(true)}>
      <summary>
        <b>{text.ownWords()}</b> <span class="small">{text.wordCount({ count })}</span>
      </summary>
      {isWanted && <OwnWords {...props} />}
    </details>
  );
}
