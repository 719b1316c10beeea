import type { VNode } from "preact";
import type { Version } from "./files/open.ts";

const LINES_SHOWN = 3;
const CHARACTERS_SHOWN = 60;

/** A few lines, and first those that the choice changes. */
function sample(text: string, other: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const same = new Set(other.split(/[\r\n]+/));
  const telling = lines.filter((line) => !same.has(line));
  const shown = (telling.length > 0 ? telling : lines).slice(0, LINES_SHOWN).join(" · ");
  const start = Math.max(0, shown.search(/[^\s -~·]/) - CHARACTERS_SHOWN / 2);
  return shown.slice(start, start + CHARACTERS_SHOWN).replaceAll("\t", ", ");
}

type Props = { question: string; versions: Version[]; chosen: string; pick(text: string): void };

/** Asks which sheet of a workbook, or which encoding of a text file, is meant. */
export function Versions({ question, versions, chosen, pick }: Props): VNode {
  return (
    <fieldset class="samples">
      <legend>{question}</legend>
      {versions.map(({ label, text }, index) => (
        <label key={label} class="tick">
          <input
            type="radio"
            name="version"
            checked={text === chosen}
            onChange={() => pick(text)}
          />
          <span>
            <b>{label}</b>
            <bdi class="small" translate={false}>
              {sample(text, versions.at(index === versions.length - 1 ? 0 : -1)?.text ?? "")}
            </bdi>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
