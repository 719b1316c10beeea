// Finds what in a list or a table is not words: its title and header, its total and its other columns.

import { range } from "../../../../../shared/base/lists.ts";
import { WORD_LIMIT } from "../../../../../shared/nouns/own-words.ts";
import { namesAColumn, namesAColumnOfDetails, namesAColumnOfWords } from "./column-names.ts";
import { withoutMarkup } from "./markup.ts";
import { filled, type Row, type Rows } from "./rows.ts";

const MOST_TITLE_ROWS = 6;
const MOST_CLOSING_ROWS = 3;
const ROWS_TO_JUDGE_BY = 200;

/** A line drawn across a note, or under the header of a Markdown table. */
export const RULE = /^[-=_*:]{2,}$|^[=_:]$/;
const FIGURE = /^[-+(\p{Sc}\s]*\p{N}[\p{N}\s.,:/'%)\p{Sc}+E-]*$/u;
const TOTAL =
  /^(?:(?:grand |sub)?totals?|totale|total g[ée]n[ée]ral|total geral|sum|count|summe|gesamt\p{L}*|insgesamt|somme|suma|soma|итого|всего|合計|合计)(?!\p{L})[:\s]*(.*)$/iu;
/** Anki says which columns hold its own bookkeeping. */
const ANKI_COLUMN = /^#(?:guid|notetype|deck|tags) column:(\d+)/;

export function isSubheading(row: Row): boolean {
  const [only, ...others] = filled(row);
  return !!only?.endsWith(":") && others.length === 0;
}

/** The row that would be the header, if there is one. */
export function headerRow({ rows, isTable }: Rows): number {
  const first = Math.max(
    0,
    rows.findIndex((row) => filled(row).length > 0),
  );
  const top = rows.slice(0, first + MOST_TITLE_ROWS);
  const wide = isTable ? top.findIndex((row) => filled(row).length > 1) : -1;
  // A header may have a row of groups above it.
  const [upper, lower] = [top[wide] ?? [], rows[wide + 1] ?? []];
  const isGrouped = filled(upper).length < filled(lower).length && lower.some(namesAColumnOfWords);
  if (wide >= 0 && isGrouped) return wide + 1;
  if (wide >= 0 && (top[wide]?.some(namesAColumn) || hasTitleAbove(rows, wide))) return wide;
  const named = top.findIndex((row, index) => {
    const above = rows[index - 1] ?? [];
    const standsOut = filled(above).length === 0 || isSubheading(above);
    return standsOut && filled(row).length === 1 && row.some(namesAColumnOfWords);
  });
  return named >= 0 ? named : first;
}

/** A title is set apart from its table, or has no separators. */
function hasTitleAbove(rows: Row[], index: number): boolean {
  const above = rows[index - 1];
  return !!above && (above.length === 1 || filled(above).length === 0);
}

/** "sure" if the row names its columns, and "likely" if it only differs from those below. */
export function headerSign({ rows, isTable }: Rows, index: number): "sure" | "likely" | null {
  const header = rows[index] ?? [];
  const names = filled(header);
  if (!isTable || names.length === 1) {
    return names.length === 1 && names.some(namesAColumnOfWords) ? "sure" : null;
  }
  const below = rows.slice(index + 1, index + ROWS_TO_JUDGE_BY).filter((row) => filled(row)[0]);
  const [next = []] = below;
  if (names.some(namesAColumnOfWords) || filled(next).every((cell) => RULE.test(cell)))
    return "sure";
  // A list of languages has no header.
  if (names.every(namesAColumn) && !filled(next).every(namesAColumn)) return "sure";
  const headsFigures = (name: string, column: number): boolean => {
    const figures = below.filter((row) => FIGURE.test(row[column] ?? "")).length;
    return !!name && !FIGURE.test(name) && figures > 1 && figures * 2 > below.length;
  };
  if (header.some(headsFigures)) return "sure";
  if (names.some(namesAColumn) && !next.some(namesAColumn)) return "likely";
  const isOnlyInCapitals =
    names.every((name) => /^\p{Lu}/u.test(name)) &&
    below.every((row) => row.every((cell) => !/^\p{Lu}/u.test(cell)));
  return isOnlyInCapitals ? "likely" : null;
}

/** Where a closing total and any notes under it begin. In a list, "Total" needs its figure. */
export function totalRow({ rows, isTable }: Rows): number {
  const closing = range(rows.length)
    .filter((index) => filled(rows[index] ?? []).length > 0)
    .slice(1)
    .slice(-MOST_CLOSING_ROWS);
  const found = closing.find((index) => {
    const [label = "", ...others] = filled(rows[index] ?? []);
    const rest = TOTAL.exec(label)?.[1];
    if (rest === undefined) return false;
    const figures = filled([rest.replace(/(\d) \p{L}+$/u, "$1"), ...others]);
    if (figures.length > 0) return figures.every((cell) => FIGURE.test(cell));
    return index === closing.at(-1) && (isTable || label.endsWith(":"));
  });
  return found ?? rows.length;
}

/** The share of a column's cells that would make different, readable cards. */
function likeness(cells: string[]): number {
  const words = cells
    .map(withoutMarkup)
    .filter((cell) => cell.length <= WORD_LIMIT.characters && !FIGURE.test(cell))
    .filter((cell) => cell && !/[$#@%^*_=<>{}[\]|~+]|^\S*\d\S*$/.test(cell));
  return new Set(words).size / Math.max(1, cells.length);
}

/** The column that is named for words, or else the first that is nearly the most like them. */
export function likeliestColumn(
  columns: number[],
  header: Row,
  body: Row[],
  comments: string[],
): number | undefined {
  const named = columns.find((column) => namesAColumnOfWords(header[column] ?? ""));
  if (named !== undefined) return named;
  const ankisOwn = comments.map((comment) => Number(ANKI_COLUMN.exec(comment)?.[1]) - 1);
  const sample = body.slice(0, ROWS_TO_JUDGE_BY).filter((row) => filled(row).length > 0);
  const scores = columns.map((column) =>
    ankisOwn.includes(column) || namesAColumnOfDetails(header[column] ?? "")
      ? 0
      : likeness(sample.map((row) => row[column] ?? "")),
  );
  const best = Math.max(...scores);
  return columns[scores.findIndex((score) => score >= best * 0.6)];
}
