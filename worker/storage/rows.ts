export type Row = Record<string, SqlStorageValue>;

/**
 * The value in a row's `json` column. `JSON.parse` quotes the text that it fails on, which may be
 * a hand or a secret, and the runtime logs any error that leaves an object.
 */
export function valueIn<T>(row: Row, reviver?: Parameters<typeof JSON.parse>[1]): T {
  try {
    return JSON.parse(`${row.json}`, reviver);
  } catch (error) {
    throw error instanceof SyntaxError ? new SyntaxError("A stored row is damaged") : error;
  }
}
