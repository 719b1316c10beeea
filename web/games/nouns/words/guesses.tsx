import type { VNode } from "preact";
import text from "#text/page/words";
import { isolated } from "../../../../shared/text/message.ts";
import type { Reading, Wishes } from "./reading/read.ts";

const MOST_SHOWN = 60;

type Props = { reading: Reading; wish(wishes: Wishes): void };

/** What was guessed about a list, each with a way to say otherwise. */
export function Guesses({ reading, wish }: Props): VNode {
  const { columns, column, firstRow, hasHeader, hasNumbers, isNumbered } = reading;
  const answers = [
    ...columns.map(({ index, name, examples }) => ({
      value: index,
      name: name || text.column({ number: index + 1 }),
      detail: examples.join(" · "),
    })),
    { value: "all" as const, name: text.allColumns(), detail: "" },
  ];
  return (
    <>
      {columns.length > 1 && (
        <fieldset class="samples">
          <legend>{text.whichColumn()}</legend>
          {answers.map(({ value, name, detail }) => (
            <label key={value} class="tick">
              <input
                type="radio"
                name="column"
                checked={value === column}
                onChange={() => wish({ column: value })}
              />
              <span>
                <b>{name.slice(0, MOST_SHOWN)}</b>
                <bdi class="small" translate={false}>
                  {detail.slice(0, MOST_SHOWN)}
                </bdi>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {firstRow.length > 0 && (
        <label class="tick">
          <input
            type="checkbox"
            checked={hasHeader}
            onChange={() => wish({ hasHeader: !hasHeader })}
          />
          <span>{text.isHeader({ row: isolated(firstRow.join(", ").slice(0, MOST_SHOWN)) })}</span>
        </label>
      )}
      {hasNumbers && (
        <label class="tick">
          <input
            type="checkbox"
            checked={isNumbered}
            onChange={() => wish({ isNumbered: !isNumbered })}
          />
          <span>{text.isNumbered()}</span>
        </label>
      )}
    </>
  );
}
