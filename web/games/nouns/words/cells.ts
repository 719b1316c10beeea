const SEPARATORS = "\t,;|，、；،";
const MARKER =
  /(?:[-*+–—>]\s+(?:\[[ x]?\]\s+)?|[•◦▪●‣·☐\uf0b7]\s*|\(?\d{1,4}[.)](?!\d)\s*|\d{1,4}\s*[:-]\s+|\(?[a-z]\)\s+)/u;
const QUOTED =
  /"(?<straight>(?:[^"]|""){0,400}?)"|[“„«](?<curly>[^\n]{0,400}?)[”“»]|['‘](?<single>[^\n]{0,400}?)['’]/u;

// Quotes count only around a whole cell, so that 12" Pizza and Mum's Car keep theirs.
const CELL = new RegExp(
  `[^\\S\\n\\t]*(?:${MARKER.source.replaceAll("\\s", "[^\\S\\n]")})?` +
    `(?:(?:${QUOTED.source}) *|(?<bare>[^\\n${SEPARATORS}]*))(?<end>[\\n${SEPARATORS}]|$)`,
  "guy",
);

/** Splits a list or a spreadsheet into lines of cells, without bullets, numbering or quotes. */
export function cellsOf(text: string): string[][] {
  const lines: string[][] = [];
  let line: string[] = [];
  for (const match of text.replace(/\r\n?|[\u2028\u2029]/g, "\n").matchAll(CELL)) {
    const { straight, curly, single, bare = "", end } = match.groups ?? {};
    const cell = straight?.replaceAll('""', '"') ?? curly ?? single ?? bare;
    line.push(
      cell
        .replace(/[\u200b\ufeff]/g, "")
        .replace(/\s+/g, " ")
        .trim()
        .normalize("NFC"),
    );
    if (end && end !== "\n") continue;
    lines.push(line);
    line = [];
  }
  return lines;
}
