export const ID_LENGTH = 12;
/** 26 letters and digits hold 134 bits. */
export const SECRET_LENGTH = 26;
export const LINK_ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789";

export const SOCKET_PROTOCOL = "pickle-post";

export type Link = { id: string; secret: string };

export function linkTo(origin: string, { id, secret }: Link): string {
  return `${origin}/g/${id}#${secret}`;
}

/** A mail's button adds the screen that it is for after the secret, where no server sees it. */
export function atScreen(link: string, screen?: string): string {
  return screen ? `${link}/${screen}` : link;
}

/** In place of a screen, this shows the group link on a television. */
export const BIG_SCREEN = "screen";

export function screenOf(link: string): string | undefined {
  return /#\w+\/([a-z]+)$/.exec(link)?.[1];
}

export function isGameId(text: string): boolean {
  return text.length === ID_LENGTH && /^[a-z0-9]+$/.test(text);
}

/**
 * Finds a link in text, as chat apps and people leave it: upper-cased, with `#` escaped, with a
 * tracking query, or with punctuation stuck on. A link that was cut short has a short secret.
 */
export function readLink(text: string): Link | null {
  const found = /\/g\/([a-z0-9]*)(?:[^#]*?(?:#|%(?:25)?23)([a-z0-9]*))?/.exec(text.toLowerCase());
  return found && { id: found[1] ?? "", secret: (found[2] ?? "").slice(0, SECRET_LENGTH) };
}

/** The header in which each answer names the release that gave it. */
export const RELEASE_HEADER = "Pickle-Post-Release";
