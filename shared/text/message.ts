// Rules say what happened as data. It becomes words only when it is read, in the reader's language.
import type { Messages } from "./compiled/messages.js";

/** One entry of the catalogue, with what fills its gaps. Plain JSON, so it can be stored. */
export type Message = { say: MessageId; values?: Record<string, Value> };

/** Nouns inside one another, smallest first. Each language's grammar puts them into words. */
export type NounPhrase = { nouns: { card: string; modifier: string; preposition?: string }[] };

/** A string is never translated: a player typed it, or the first release stored it. */
export type Text = string | Message | NounPhrase;

type Gap = Text | number | Text[];
type Value = Gap | boolean;

export type MessageId = keyof Messages<Gap>;

/** A value with all of its messages put into words. */
export type Worded<T> = T extends Message | NounPhrase
  ? string
  : T extends object
    ? { [Key in keyof T]: Worded<T[Key]> }
    : T;

export function say<Id extends MessageId>(id: Id, ...[values]: Messages<Gap>[Id]): Message {
  return values ? { say: id, values } : { say: id };
}

/** What a language does that no message can. */
export type Grammar = {
  list(items: readonly string[]): string;
  phrase(nouns: NounPhrase["nouns"]): string;
};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/;

/** Fences off Arabic or Hebrew, which would otherwise reorder the sentence around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;
}

type Parts = Record<string, Record<string, (values: never) => string>>;

/** Words text from some parts of one language's catalogue. */
export function wordingWith(grammar: Grammar, parts: Parts): (text: Text) => string {
  function filled(value: Value): string | number | boolean {
    if (Array.isArray(value)) return grammar.list(value.map((item) => `${filled(item)}`));
    if (typeof value === "object") return inWords(value);
    return typeof value === "string" ? isolated(value) : value;
  }

  function inWords(text: Text): string {
    if (typeof text === "string") return text;
    if ("nouns" in text) return grammar.phrase(text.nouns);
    const [part = "", name = ""] = text.say.split(".");
    const values = Object.entries(text.values ?? {}).map(([gap, value]) => [gap, filled(value)]);
    return parts[part]?.[name]?.(Object.fromEntries(values) as never) ?? text.say;
  }

  return inWords;
}
