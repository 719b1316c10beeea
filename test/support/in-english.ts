import { inWords, withText } from "../../shared/text/in-words.ts";

/** An engine's step or refusal, worded as the API would send it. The state is left as it is. */
export function inEnglish({ state, events, error }) {
  if (error) return { error: { code: error.code, message: inWords(error.reason) } };
  return { state, events: withText(events) };
}
