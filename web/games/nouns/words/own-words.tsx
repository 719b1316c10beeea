import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/words";
import { Button } from "../../../ui/button.tsx";
import { ErrorNote } from "../../../ui/error-note.tsx";
import { listFault, type WordsProps } from "./chosen.ts";
import { decode } from "./decode.ts";
import { PACKS } from "./packs.ts";
import { Preview } from "./preview.tsx";
import { type Reading, readWords } from "./read.ts";
import "./words.css";

const MOST_BYTES = 1_000_000;

export default function OwnWords(props: WordsProps): VNode {
  const { chosen, choose } = props;
  const [fileFault, setFileFault] = useState<string | null>(null);
  const list = `${chosen.wordList ?? ""}`;
  const reading = (chosen.reading ?? { words: [], dropped: [] }) as Reading;
  const fault = fileFault ?? listFault(props);

  function write(wordList: string): void {
    setFileFault(null);
    choose({ wordList, reading: readWords(wordList) });
  }

  function addPack(pack: string): void {
    // Added to the words as they were read, so that a spreadsheet's columns don't apply to it.
    const lines = reading.words.map((word) => `"${word.replaceAll('"', '""')}"`);
    const hasColumns = reading.dropped.some(({ why }) => why === "column");
    write(`${hasColumns ? lines.join("\n") : list}\n${pack.replace(/\s+/g, " ")}`.trim());
  }

  async function upload(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const bytes = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => null);
    const decoded = bytes && decode(new Uint8Array(bytes));
    // Lets the same file be chosen again once it is mended.
    input.value = "";
    if (decoded) return write(decoded);
    setFileFault(text.unreadableFile({ file: file.name }));
  }

  return (
    <div class="own-words stack tight">
      <label for="words" class="small">
        {text.label()}
      </label>
      <textarea
        id="words"
        class="field"
        dir="auto"
        rows={3}
        placeholder={text.example()}
        spellcheck={false}
        value={list}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <div class="sources">
        <label class="button plain">
          {text.openFile()}
          <input
            type="file"
            class="unseen"
            accept=".txt,.csv,.tsv,.md,text/*"
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        {Object.entries(PACKS).map(([name, pack]) => (
          <Button key={name} look="plain" onClick={() => addPack(pack)}>
            + {text.pack({ pack: name })}
          </Button>
        ))}
      </div>
      <p role="status">{list && <b>{text.understood({ count: reading.words.length })}</b>}</p>
      <Preview {...reading} />
      <label class="tick">
        <input
          type="checkbox"
          checked={!!chosen.onlyOurWords}
          onChange={() => choose({ onlyOurWords: !chosen.onlyOurWords })}
        />
        <span>
          <b>{text.onlyOurs()}</b> <span class="small">{text.onlyOursMeans()}</span>
        </span>
      </label>
      <ErrorNote text={fault} />
    </div>
  );
}
