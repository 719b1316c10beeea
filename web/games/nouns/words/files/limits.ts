export const MB = 1_000_000;

export const MOST_TEXT_MB = 1;
/** A workbook is often mostly pictures. */
export const MOST_WORKBOOK_MB = 5;
export const MOST_UNPACKED_MB = 20;
export const MOST_CELLS = 1_000_000;
