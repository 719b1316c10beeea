/** Each has a folder beside this file, and is listed under its own name for itself. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
};

export type Language = keyof typeof LANGUAGES;

/** The language of a tag such as "es-MX". One that the game doesn't have gets English. */
export function languageOf(tag = ""): Language {
  const [code = ""] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, code) ? (code as Language) : "en";
}
