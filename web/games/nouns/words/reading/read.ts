import { range } from "../../../../../shared/base/lists.ts";
import { isBlank } from "../../../../../shared/text/player-text.ts";
import { isNumbered, numberOf, withoutBullet } from "../../../../ui/typed-list.ts";
import { type Cards, type Cell, type Changed, cardsOf } from "./cards.ts";
import { headerRow, headerSign, isSubheading, likeliestColumn, RULE, totalRow } from "./layout.ts";
import { withoutMarkup } from "./markup.ts";
import { filled, listRows, type Row, type Rows, rowsOf } from "./rows.ts";

/** What the player has said about their list. What they haven't said is guessed. */
export type Wishes = { column?: number | "all"; hasHeader?: boolean; isNumbered?: boolean };

export type WordSource = Wishes & { text: string; isFile?: boolean };

export type Column = { index: number; name: string; examples: string[] };

export type Reading = Cards &
  Required<Wishes> & {
    columns: Column[];
    /** The row that is the header, or would be. Empty if there is no reason to ask. */
    firstRow: string[];
    /** Some words start with what may be numbering. */
    hasNumbers: boolean;
  };

const EXAMPLES = 3;

function hasContent(cell: string | undefined): cell is string {
  return !!cell && !RULE.test(cell) && !isBlank(withoutBullet(cell));
}

function columnsOf(header: Row, body: Row[]): Column[] {
  const examples: string[][] = [];
  for (const row of body) {
    for (const [index, cell] of row.entries()) {
      examples[index] ??= [];
      if (examples[index].length < EXAMPLES && hasContent(cell)) {
        examples[index].push(withoutMarkup(cell));
      }
    }
  }
  return range(examples.length)
    .map((index) => ({ index, name: header[index] ?? "", examples: examples[index] ?? [] }))
    .filter(({ examples }) => examples.length > 0);
}

/** Whether the rows count up in a cell of their own, as in "1,Cat" and "2,Dog". */
function hasNumberColumn(body: Row[]): boolean {
  const rows = body.map(filled).filter((row) => row.length > 0);
  return isNumbered(
    rows.map(([first = "", second]) => [second ? first.replace(/^\d+$/, "$&.") : ""]),
  );
}

/** In a list of one word a line, a comma may have been meant as part of a word. */
function splitLines(body: Row[]): Changed[] {
  const lines = body.filter((row) => row.length > 0);
  const split = lines.filter((row) => row.filter(hasContent).length > 1);
  if (split.length * 2 >= lines.length) return [];
  return split.map((row) => ({ text: row.join(", "), to: row.join(" · "), why: "split" }));
}

function readRows(table: Rows, source: WordSource): Reading {
  const { rows, comments, isTable, isSpaced } = table;
  const top = headerRow(table);
  const sign = headerSign(table, top);
  const isTypedList = isSpaced && sign !== "sure";
  const wantsAll = source.column === "all" || (source.column === undefined && isTypedList);
  const hasHeader = source.hasHeader ?? (sign === "sure" || (sign === "likely" && !wantsAll));
  const header = hasHeader ? (rows[top] ?? []) : [];
  const start = hasHeader ? top + 1 : wantsAll || !isTable ? 0 : top;
  const end = totalRow(table);
  const body = rows.slice(start, end).filter((row) => !isSubheading(row));

  const columns = isTable ? columnsOf(header, body) : [];
  const indices = columns.map(({ index }) => index);
  const wished = indices.find((index) => index === source.column);
  const column = wantsAll
    ? "all"
    : (wished ?? likeliestColumn(indices, header, body, comments) ?? "all");
  const items = body.map((row) => filled(column === "all" ? row : [row[column] ?? ""]));
  const numbered = source.isNumbered ?? isNumbered(items);
  const skipsFirst = column === "all" && source.isNumbered !== false && hasNumberColumn(body);

  const cells = rows.flatMap((row, index) => {
    const isHeading =
      index < start ||
      isSubheading(row) ||
      (hasHeader && `${row}` === `${header}` && row.length > 1);
    return row.map((text, place): Cell => {
      if (index >= end) return { text, why: "total" };
      if (isHeading) return { text, why: "heading" };
      if (column !== "all" && place !== column) return { text, why: "column" };
      return skipsFirst && place === 0 && /^\d+$/.test(text) ? { text, why: "number" } : { text };
    });
  });
  const { words, dropped, changed } = cardsOf(
    [...comments.map((text): Cell => ({ text, why: "comment" })), ...cells],
    { isNumbered: numbered, isTable, hasMarkup: isTable || !!source.isFile },
  );
  return {
    words,
    dropped,
    changed: [...(isTable || skipsFirst || numbered ? [] : splitLines(body)), ...changed],
    columns,
    column,
    hasHeader,
    firstRow: isTable || source.isFile || sign ? filled(rows[top] ?? []) : [],
    isNumbered: numbered || skipsFirst,
    hasNumbers: skipsFirst || items.some((row) => row.some((item) => numberOf(item) !== null)),
  };
}

/** Makes cards of a list or a table, however it was typed or saved. */
export function readWords(source: WordSource): Reading {
  const table = rowsOf(source.text);
  const reading = readRows(table, source);
  if (!table.isTable || !table.isSpaced || reading.column !== "all" || reading.hasHeader) {
    return reading;
  }
  // Typed lines that happen to be as long as each other are still split wherever a list is.
  const { words, dropped, changed } = readRows(listRows(source.text), source);
  return { ...reading, words, dropped, changed };
}
