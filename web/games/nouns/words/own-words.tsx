import type { VNode } from "preact";
import text from "#text/page/words";
import { MOST_WORDS } from "../../../../shared/nouns/own-words.ts";
import { PACK_NAMES, type Pack } from "../../../../shared/nouns/packs.ts";
import { Button, ErrorNote, Tick } from "../../../ui/controls.tsx";
import { listProblem, packsOf, type WordsProps } from "./chosen.ts";
import { FileBox } from "./file-box.tsx";
import { ListBox } from "./list-box.tsx";
import { Preview } from "./preview.tsx";
import { useLists } from "./use-lists.ts";
import "./words.css";

export default function OwnWords(props: WordsProps): VNode {
  const { chosen, choose } = props;
  const lists = useLists(props);
  const { typed, files, cards, isSettled } = lists;
  const packs = packsOf(chosen);
  const count = cards.words.length;
  const hasText = typed.source.text !== "" || files.length > 0;

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Lets the same file be chosen again once it is mended.
    input.value = "";
    if (file) await lists.open(file);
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
      <ListBox id="words" placeholder={text.example()} {...typed} change={lists.type} />
      <div class="sources">
        <label class="button plain">
          {text.openFile()}
          <input
            type="file"
            class="unseen"
            accept=".txt,.csv,.tsv,.md,.json,.xlsx,text/*"
            onChange={(event) => open(event.currentTarget)}
          />
        </label>
        {PACK_NAMES.map((name) => (
          <Button
            key={name}
            look="plain"
            aria-pressed={packs.includes(name)}
            onClick={() => togglePack(name)}
          >
            {`${packs.includes(name) ? "✓" : "+"} ${text.pack({ pack: name })}`}
          </Button>
        ))}
      </div>
      <ErrorNote text={lists.problem} />
      {files.map((file) => (
        <FileBox key={file.id} file={file} change={(change) => lists.changeFile(file.id, change)} />
      ))}
      <p role="status">{hasText && isSettled && <b>{text.understood({ count })}</b>}</p>
      <ErrorNote text={isSettled && listProblem(props)} />
      {isSettled && count > MOST_WORDS && (
        <Button onClick={lists.cutAtRandom}>{text.cutAtRandom({ most: MOST_WORDS })}</Button>
      )}
      <Preview {...cards} />
      {props.needed && (
        <Tick checked={!!chosen.onlyOurWords} set={(onlyOurWords) => choose({ onlyOurWords })}>
          <b>{text.onlyOurs()}</b> <span class="small">{text.onlyOursMeans()}</span>
        </Tick>
      )}
    </div>
  );
}
