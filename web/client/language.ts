import { language } from "#grammar";
import type { Link } from "../../shared/api/link.ts";
import type { Language } from "../../shared/text/languages.ts";
import { call } from "./api.ts";
import { KEYS } from "./keys.ts";
import { isStored, remember } from "./storage.ts";

/** Each language is a build of its own, so the page loads again. Drafts outlive that. */
export function switchTo(chosen: Language): void {
  remember(KEYS.language, chosen);
  if (isStored(KEYS.language)) location.reload();
  else location.search = `lang=${chosen}`;
}

/** Has a seat's notices written in the language that its player is reading now. */
export function renewLanguage({ id, secret }: Link): unknown {
  return call(`/games/${id}/notices`, { method: "PUT", body: { language }, secret });
}
