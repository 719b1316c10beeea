// Tells a table from a list, and cuts either into rows of cells.

import Papa from "papaparse";
import { isBlank } from "../../../../../shared/text/player-text.ts";
import { splitList, withPlainLineEnds } from "../../../../ui/typed-list.ts";
import { namesAColumnOfWords } from "./column-names.ts";

export type Row = string[];

export type Rows = {
  rows: Row[];
  comments: string[];
  isTable: boolean;
  /** A space follows every separator, as when a person types them. */
  isSpaced: boolean;
};

/** The first wins a tie, since it is the least likely to be part of a word. */
const SEPARATORS = ["\t", ";", "|", ","];
const ROWS_TO_JUDGE_BY = 200;
/** A few long lines are a list that has been wrapped. */
const MOST_COLUMNS_OF_A_SHORT_TABLE = 12;

// "#hashtag" and "#1 Fan" are words, but not "# Pets" or Anki's "#separator:tab".
const COMMENT = /^ *(?:#+ +\S|#[a-z ]+:|\/\/|"?sep=|```).*\n?/gm;
const ENTITY = /&#?\w{1,8};/g;

export function filled(row: Row): string[] {
  return row.filter((cell) => !isBlank(cell));
}

function parse(text: string, delimiter: string, preview = 0): Row[] {
  const options = { delimiter, preview, newline: "\n" } as const;
  const { data, errors } = Papa.parse(text, options);
  // A quote that is never closed is part of a word, and must not swallow the rows after it.
  return errors.length > 0 ? Papa.parse(text, { ...options, quoteChar: "\0" }).data : data;
}

/** The share of rows that have the commonest number of cells, if that is more than one. */
function evenness(sample: Row[]): number {
  const rows = sample.filter((row) => filled(row).length > 0);
  const widths = rows.map(({ length }) => length);
  const withWidth = (width: number): number => widths.filter((other) => other === width).length;
  const mostColumns = Math.max(MOST_COLUMNS_OF_A_SHORT_TABLE, rows.length);
  const header = rows.findIndex((row) => row.length > 1);
  const below = widths.slice(header + 1);
  const isHeaded =
    rows[header]?.some(namesAColumnOfWords) &&
    below.filter((width) => width === widths[header]).length * 2 > below.length;
  const alike = Math.max(
    0,
    ...widths.filter((width) => width > 1 && width <= mostColumns).map(withWidth),
  );
  // A title above a header doesn't count against it.
  if (isHeaded) return withWidth(widths[header] ?? 0) / (rows.length - header);
  return alike > 1 ? alike / rows.length : 0;
}

function separatorOf(text: string): string | undefined {
  const plain = text.replace(ENTITY, "_");
  const scores = SEPARATORS.map((one) => evenness(parse(plain, one, ROWS_TO_JUDGE_BY)));
  const best = Math.max(...scores);
  return best > 0.5 ? SEPARATORS[scores.indexOf(best)] : undefined;
}

export function listRows(whole: string): Rows {
  const text = withPlainLineEnds(whole);
  const comments = (text.match(COMMENT) ?? []).map((line) => line.trim());
  return { rows: splitList(text.replace(COMMENT, "")), comments, isTable: false, isSpaced: true };
}

/** A table has one separator throughout. Anything else is a list. */
export function rowsOf(whole: string): Rows {
  const text = withPlainLineEnds(whole);
  const body = text.replace(COMMENT, "");
  // Papa Parse takes a quote for one only straight after the separator.
  const tight = body.replace(/([,;|]) +"/g, '$1"');
  const separator = separatorOf(tight);
  if (!separator) return listRows(whole);
  const comments = (text.match(COMMENT) ?? []).map((line) => line.trim());
  const isSpaced = separator !== "\t" && !new RegExp(`[${separator}]\\S`).test(body);
  const rows = parse(isSpaced ? tight : body, separator);
  return {
    rows: rows.map((row) => row.map((cell) => cell.trim())),
    comments,
    isTable: true,
    isSpaced,
  };
}
