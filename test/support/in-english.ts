import { readerOf } from "../../shared/api/reader.ts";

export const { inWords, withText } = readerOf("en");

/** An engine's step or refusal, worded as the API would send it. The state is left as it is. */
export function inEnglish({ state, events, error }) {
  if (error) return { error: { code: error.code, message: inWords(error.reason) } };
  return { state, events: withText(events) };
}
