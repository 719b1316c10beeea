// Cloudflare serves a browser its page from the static files, for free. Whatever else asks for a
// page comes here: a chat app that wants a preview, or a browser too old to say that it navigates.

import { html } from "hono/html";
import { ID_LENGTH, readLink } from "../../shared/api/link.ts";
import { readerOf } from "../../shared/api/reader.ts";
import { type GameName, gameHintedBy, TITLES } from "../../shared/games/titles.ts";
import { languageOf } from "../../shared/text/languages.ts";
import { type Message, say } from "../../shared/text/message.ts";
import { type Call, originOf } from "./calls.ts";

const SITE_NAME = "Pickle Post";

const PITCHES: Record<GameName, Message> = {
  pickle: say("previews.pickle"),
  party: say("previews.party"),
  daily: say("previews.daily"),
  mean: say("previews.mean"),
};

/** No game is opened for this: the address alone says what the preview shows. */
function tagsFor(c: Call): string {
  const origin = originOf(c);
  const { pathname } = new URL(c.req.url);
  // A link whose # was escaped has its secret in the path, so only the id is repeated.
  const id = readLink(pathname)?.id.slice(0, ID_LENGTH);
  const game = gameHintedBy(id ?? "");
  const reader = readerOf(languageOf(c.req.header("Accept-Language")?.split(/[,;]/)[0]));
  const title = game ? TITLES[game] : SITE_NAME;
  const description = reader.inWords(game ? PITCHES[game] : say("previews.site"));
  return `${html`<meta name="description" content="${description}">
<meta name="twitter:card" content="summary_large_image">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${SITE_NAME}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:url" content="${origin}${id === undefined ? pathname : `/g/${id}`}">
<meta property="og:image" content="${origin}/preview${game ? `-${game}` : ""}.png">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta property="og:image:alt" content="${reader.inWords(say("previews.picture", { title }))}">`}`;
}

/** What is missing under /assets is a file of another release. */
export function asksForPage({ req }: Call): boolean {
  return ["GET", "HEAD"].includes(req.method) && !/^\/(api|assets)\//.test(req.path);
}

/** The whole page, with the tags of its preview in place of the site's picture. */
export async function pageWithPreview(c: Call): Promise<Response> {
  const asBrowser = { headers: { "Sec-Fetch-Mode": "navigate" } };
  const page = await c.env.ASSETS.fetch(c.req.url, asBrowser);
  const tags = tagsFor(c);
  const withTags = new HTMLRewriter()
    .on('meta[property="og:image"]', {
      element: (tag) => void tag.replace(tags, { html: true }),
    })
    .transform(page);
  withTags.headers.delete("ETag");
  withTags.headers.append("Vary", "Accept-Language");
  return withTags;
}
