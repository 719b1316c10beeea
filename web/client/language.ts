// A chosen language belongs to the player. Their seats hold it, and each browser follows those.
import { language } from "#grammar";
import type { Notices, Yours } from "../../shared/api/answers.ts";
import { atScreen, type Link } from "../../shared/api/link.ts";
import { HOUR } from "../../shared/base/time.ts";
import type { Language } from "../../shared/text/languages.ts";
import { type Answer, callGame } from "./api.ts";
import { gamesPlayedHere } from "./games-here.ts";
import { KEYS } from "./keys.ts";
import { isStored, recall, remember } from "./storage.ts";

const tell = (link: Link, body: object): Promise<Answer<Notices>> =>
  callGame(link, "/notices", body, "PUT");

async function sendChoice(link: Link, chosen: Language): Promise<void> {
  const { error } = await tell(link, { language: chosen, isLanguageChosen: true });
  remember(KEYS.hasLanguage(link.id), !error);
}

/** Each language is a build of its own, so the page loads again. Drafts outlive that. */
function reloadIn(chosen: Language, landOn?: string): void {
  const address = new URL(atScreen(location.href, landOn));
  // The address outranks what is remembered, and stands in for it where storage is blocked.
  address.search = isStored(KEYS.language) ? "" : `lang=${chosen}`;
  history.replaceState(null, "", address);
  location.reload();
}

/** With no network, a page that loaded again in a language that isn't on the device would be blank. */
export async function canLoad(chosen: Language): Promise<boolean> {
  const script = `${import.meta.env.BASE_URL}../${chosen}/index.js`;
  return !!(await fetch(script).catch(() => null));
}

/** Tells the seat that is open, if any, and those in play. The others hear when they are opened. */
export async function choose(chosen: Language, open?: Link): Promise<void> {
  remember(KEYS.language, chosen);
  remember(KEYS.languageChosenAt, Date.now());
  const others = gamesPlayedHere().filter((link) => link.id !== open?.id);
  for (const { id } of open ? [open, ...others] : others) remember(KEYS.hasLanguage(id), false);
  const inPlay = others.filter(({ id }) => !recall(KEYS.finished(id)));
  await Promise.all((open ? [open, ...inPlay] : inPlay).map((link) => sendChoice(link, chosen)));
  if (chosen !== language) reloadIn(chosen);
}

/**
 * Whether the choice made here is later than the seat's. A seat doesn't say when its own was made,
 * so for one that is new to this browser, only a choice of the last hour is taken to be.
 */
function isChoiceLater({ id }: Link): boolean {
  const hasLanguage = recall(KEYS.hasLanguage(id));
  if (hasLanguage !== null) return !hasLanguage;
  return Date.now() - (recall(KEYS.languageChosenAt) ?? 0) < HOUR;
}

/** Brings a seat and this browser to one language. Tells whether the page is loading again. */
export function agreeOnLanguage(link: Link, yours: Yours, landOn?: string): boolean {
  const chosen = recall(KEYS.language);
  if (chosen && (!yours.isLanguageChosen || isChoiceLater(link))) {
    void sendChoice(link, chosen);
    return false;
  }
  if (!yours.isLanguageChosen) {
    if (yours.language !== language) void tell(link, { language });
    return false;
  }
  // The development server has only English, and would load it for ever.
  if (yours.language === language || import.meta.env.DEV) return false;
  remember(KEYS.language, yours.language);
  remember(KEYS.languageChosenAt, null);
  reloadIn(yours.language, landOn);
  return true;
}
