import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cardsToDeal } from "../../../../shared/games/pickle/numbers.ts";
import { isListTooLarge, MOST_LIST_KIB, MOST_WORDS } from "../../../../shared/nouns/own-words.ts";
import { Button } from "../../../ui/button.tsx";
import { counted } from "../../../ui/english.ts";
import { ErrorNote } from "../../../ui/error-note.tsx";
import type { ChoicesProps } from "../../listing.ts";
import { decode } from "./decode.ts";
import { PACKS } from "./packs.ts";
import { Preview } from "./preview.tsx";
import { type Reading, readWords } from "./read.ts";
import "./words.css";

const MOST_BYTES = 1_000_000;

function listFault(words: string[], { players, chosen }: ChoicesProps): string | null {
  const count = words.length;
  if (count > MOST_WORDS) {
    return `That is ${count} words, and a game takes ${MOST_WORDS}. Take ${count - MOST_WORDS} out.`;
  }
  if (isListTooLarge(words)) {
    return `Those words take more than ${MOST_LIST_KIB} KiB in all. Take some of the longest out.`;
  }
  const needed = cardsToDeal(players, chosen.handSize ? 4 : 5);
  if (!chosen.onlyOurWords || count >= needed) return null;
  const advice = `Add ${needed - count} more, or mix yours into the usual deck.`;
  return `Too few words: ${players} players need at least ${needed}. ${advice}`;
}

export default function OwnWords(props: ChoicesProps): VNode {
  const { chosen, choose } = props;
  const [fileFault, setFileFault] = useState<string | null>(null);
  const list = `${chosen.wordList ?? ""}`;
  const reading = (chosen.reading ?? { words: [], dropped: [] }) as Reading;
  const fault = fileFault ?? listFault(reading.words, props);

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
    const text = bytes && decode(new Uint8Array(bytes));
    // Lets the same file be chosen again once it is mended.
    input.value = "";
    if (text) return write(text);
    setFileFault(
      `“${file.name}” is not a list that can be read. Save it as text or CSV under 1 MB, or paste its words.`,
    );
  }

  return (
    <div class="own-words stack tight">
      <label for="words" class="small">
        Family jokes, this week’s vocabulary, another language. A word a line, or with commas.
      </label>
      <textarea
        id="words"
        class="field"
        dir="auto"
        rows={3}
        placeholder="Grandpa’s Shed, Sunday Lunch, The Cat Next Door"
        spellcheck={false}
        value={list}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <div class="sources">
        <label class="button plain">
          Open a file
          <input
            type="file"
            class="unseen"
            accept=".txt,.csv,.tsv,.md,text/*"
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        {Object.entries(PACKS).map(([name, pack]) => (
          <Button key={name} look="plain" onClick={() => addPack(pack)}>
            + {name}
          </Button>
        ))}
      </div>
      <p role="status">{list && <b>{counted(reading.words.length, "word")} understood</b>}</p>
      <Preview {...reading} />
      <label class="tick">
        <input
          type="checkbox"
          checked={!!chosen.onlyOurWords}
          onChange={() => choose({ onlyOurWords: !chosen.onlyOurWords })}
        />
        <span>
          <b>Only our words</b>{" "}
          <span class="small">
            Leave out the usual deck. Bots don’t know your words, so they will hardly play.
          </span>
        </span>
      </label>
      <ErrorNote text={fault} />
    </div>
  );
}
