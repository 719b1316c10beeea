/** Finds UTF-16 by its byte order mark or, without one, by where its zero bytes fall. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = bytes.filter((byte) => byte === 0).length;
  const oddZeros = bytes.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (zeros * 8 <= bytes.length) return null;
  return oddZeros * 2 > zeros ? "utf-16le" : "utf-16be";
}

function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

// Zip (xlsx, docx, ods), the old Office format, PDF, RTF, PNG and JPEG.
const DOCUMENTS = ["PK\x03\x04", "\xd0\xcf\x11", "%PDF", "{\\rtf", "\x89PNG", "\xff\xd8\xff"];

/** A file's text in whichever encoding it was saved, or null if it is not plain text. */
export function decode(bytes: Uint8Array): string | null {
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (DOCUMENTS.some((mark) => start.startsWith(mark))) return null;
  // Some Windows tools end a file with Ctrl-Z.
  const text = decodeText(bytes).replace(/\p{Cc}+$/u, "");
  return text.includes("\0\0") ? null : text;
}
