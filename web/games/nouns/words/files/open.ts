import text from "#text/page/word-files";
import { inEachEncoding, isGarbled, textOf } from "./encodings.ts";
import { MB, MOST_CELLS, MOST_TEXT_MB, MOST_UNPACKED_MB, MOST_WORKBOOK_MB } from "./limits.ts";

/** One thing that a file may say. */
export type Version = { label: string; text: string };

/** `question` asks the player which version is meant. Only a likely one is read before they answer. */
export type Opened =
  { fault: string } | { versions: Version[]; question: string; isFirstLikely: boolean };

/** A shorter sheet is more likely a cover than a list. */
const FEWEST_ROWS = 4;

const ZIP = "PK\x03\x04";
// PDF, RTF and web pages are text to a computer. Pictures and older Office files have runs of zeros.
const NOT_A_LIST = /^(?:%PDF|\{\\rtf|\s*<(?:!doctype|html|\?xml))|\0\0\0/i;

async function openWorkbook(file: File): Promise<Opened> {
  const about = { file: file.name };
  if (file.size > MOST_WORKBOOK_MB * MB) {
    return { fault: text.tooLarge({ ...about, mb: MOST_WORKBOOK_MB }) };
  }
  const reader = await import("./workbook.ts").catch(() => null);
  if (!reader) return { fault: text.noReader() };
  const sheets = await reader.sheetsOf(file).catch(() => undefined);
  if (sheets === undefined) return { fault: text.notAWorkbook(about) };
  if (sheets === null) {
    return { fault: text.unpacksTooLarge({ ...about, mb: MOST_UNPACKED_MB, cells: MOST_CELLS }) };
  }
  if (sheets.length === 0) return { fault: text.empty(about) };
  const isCover = (sheet: Version): number => Number(sheet.text.split("\n").length < FEWEST_ROWS);
  const versions = sheets
    .map(({ name, text }) => ({ label: name, text }))
    .sort((a, b) => isCover(a) - isCover(b));
  return { versions, question: text.whichSheet(about), isFirstLikely: true };
}

async function openText(file: File): Promise<Opened> {
  const about = { file: file.name };
  const whole = await textOf(file.slice(0, MOST_TEXT_MB * MB));
  if (NOT_A_LIST.test(whole)) return { fault: text.notAList(about) };
  if (file.size > MOST_TEXT_MB * MB)
    return { fault: text.tooLarge({ ...about, mb: MOST_TEXT_MB }) };
  if (!whole.trim()) return { fault: text.empty(about) };
  if (!isGarbled(whole)) {
    return { versions: [{ label: file.name, text: whole }], question: "", isFirstLikely: true };
  }
  const versions = (await inEachEncoding(file)).map(({ name, text: version }) => ({
    label: text.encoding({ name }),
    text: version,
  }));
  return { versions, question: text.whichEncoding(about), isFirstLikely: false };
}

/** Goes by what is in the file, since people rename them. */
export async function openFile(file: File): Promise<Opened> {
  try {
    const isZip = (await textOf(file.slice(0, ZIP.length))) === ZIP;
    return await (isZip ? openWorkbook(file) : openText(file));
  } catch {
    return { fault: text.unreadable({ file: file.name }) };
  }
}
