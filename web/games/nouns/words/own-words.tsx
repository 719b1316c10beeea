import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import text from "#text/page/words";
import { shuffled } from "../../../../shared/base/random.ts";
import { MOST_WORDS } from "../../../../shared/nouns/own-words.ts";
import { PACK_NAMES, type Pack } from "../../../../shared/nouns/packs.ts";
import { Button } from "../../../ui/button.tsx";
import { ErrorNote } from "../../../ui/error-note.tsx";
import { keptWhole } from "../../../ui/typed-list.ts";
import { listFault, packsOf, type WordsProps, wordsOf } from "./chosen.ts";
import { MB, MOST_TEXT_MB } from "./files/limits.ts";
import { type Opened, openFile } from "./files/open.ts";
import { Guesses } from "./guesses.tsx";
import { Preview } from "./preview.tsx";
import { type Reading, readWords, type WordSource } from "./reading/read.ts";
import { Versions } from "./versions.tsx";
import "./words.css";

/** One column of a spreadsheet has no tabs to show that its commas belong to its cells. */
function pasteCells(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const { clipboardData: clipboard, currentTarget: box } = event;
  const pasted = clipboard?.getData("text/plain") ?? "";
  if (!clipboard?.getData("text/html").includes("<table") || /\t|^"/m.test(pasted)) return;
  event.preventDefault();
  const cells = pasted.split(/\r?\n/).map(keptWhole).join("\n");
  box.setRangeText(cells, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The reading without the words that a random cut has taken out. */
function cutTo(reading: Reading, words: string[]): Reading {
  const kept = new Set(words);
  const cut = reading.words.filter((word) => !kept.has(word));
  const dropped = [...reading.dropped, ...cut.map((text) => ({ text, why: "cut" as const }))];
  return { ...reading, words, dropped };
}

export default function OwnWords(props: WordsProps): VNode {
  const { chosen, choose } = props;
  const [opened, setOpened] = useState<Opened | null>(null);
  const source = (chosen.wordSource ?? { text: "" }) as WordSource;
  const packs = packsOf(chosen);
  const words = wordsOf(chosen);
  const reading = useMemo(() => readWords(source), Object.entries(source).flat());

  function read(wordSource: WordSource): void {
    if (wordSource.text.length > MOST_TEXT_MB * MB) {
      setOpened({ fault: text.tooMuchText({ most: MOST_TEXT_MB * MB }) });
    } else {
      choose({ wordSource, words: readWords(wordSource).words });
    }
  }

  function type(typed: string): void {
    setOpened(null);
    // An edit keeps what was said about the list, and a new list starts afresh.
    const isEdit = typed.slice(0, 8) === source.text.slice(0, 8);
    read(isEdit ? { ...source, text: typed } : { text: typed });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const found = await openFile(file);
    // Lets the same file be chosen again once it is mended.
    input.value = "";
    setOpened(found);
    if ("versions" in found && found.isFirstLikely) {
      read({ text: found.versions[0]?.text ?? "", isFile: true });
    }
  }

  function cutAtRandom(): void {
    const random = (below: number): number => Math.floor(Math.random() * below);
    const kept = new Set(shuffled(words, random).slice(0, MOST_WORDS));
    choose({ words: words.filter((word) => kept.has(word)) });
  }

  function togglePack(name: Pack): void {
    choose({
      packs: packs.includes(name) ? packs.filter((one) => one !== name) : [...packs, name],
    });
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
        value={source.text}
        onPaste={pasteCells}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="sources">
        <label class="button plain">
          {text.openFile()}
          <input
            type="file"
            class="unseen"
            accept=".txt,.csv,.tsv,.md,.xlsx,text/*"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        {PACK_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            class="button plain"
            aria-pressed={packs.includes(name)}
            onClick={() => togglePack(name)}
          >
            {`${packs.includes(name) ? "✓" : "+"} ${text.pack({ pack: name })}`}
          </button>
        ))}
      </div>
      <ErrorNote text={opened && "fault" in opened && opened.fault} />
      {opened && "versions" in opened && (opened.versions.length > 1 || !opened.isFirstLikely) && (
        <Versions {...opened} chosen={source.text} pick={(text) => read({ text, isFile: true })} />
      )}
      <Guesses reading={reading} wish={(wishes) => read({ ...source, ...wishes })} />
      <p role="status">{source.text && <b>{text.understood({ count: words.length })}</b>}</p>
      <ErrorNote text={listFault(props)} />
      {words.length > MOST_WORDS && (
        <Button onClick={cutAtRandom}>{text.cutAtRandom({ most: MOST_WORDS })}</Button>
      )}
      <Preview {...cutTo(reading, words)} />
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
    </div>
  );
}
