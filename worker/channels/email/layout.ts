import { html } from "hono/html";
import { atStep } from "../../../shared/api/link.ts";
import type { Reader } from "../../../shared/api/reader.ts";
import type { Glimpse } from "../../../shared/games/contract.ts";
import { say, type Text, type Worded } from "../../../shared/text/message.ts";

/** A mail's content from the top down, which becomes both its text and its HTML. */
export type MailContent = {
  /** What an inbox shows after the subject. */
  preview?: Text;
  heading: Text;
  subheading?: string;
  cards?: Glimpse["cards"];
  /** The cards in words, for the text. */
  scene?: Text;
  speeches?: (Glimpse["remarks"][number] & { who: string; colour: string })[];
  laughs?: Text[];
  paragraphs: Text[];
  /** Gmail folds away whatever repeats an earlier mail, so all that may comes after these. */
  buttons: { label: Text; link: string; step?: string }[];
  afterwards?: Text[];
  lists?: { title: Text; lines: Text[] }[];
  footnote: Text;
  unsubscribe?: string;
  /** Makes the ending differ from the last mail's. */
  sentAt?: string;
};

type Content = Worded<MailContent>;
type Html = ReturnType<typeof html>;

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

/** Its links are plain, since they are there to be copied. */
export function asText(content: MailContent, { inWords, withText }: Reader): string {
  const mail = withText(content);
  const { speeches = [], laughs = [], afterwards = [], lists = [], unsubscribe } = mail;
  return [
    [mail.heading, mail.subheading].filter(Boolean).join("\n"),
    mail.scene,
    speeches.map(({ who, said }) => oneLine(inWords(say("mail.quoted", { who, said })))).join("\n"),
    laughs.join("\n"),
    mail.paragraphs.join(" "),
    ...mail.buttons.map(({ label, link }) => `${label}:\n${link}`),
    afterwards.join(" "),
    ...lists.map(({ title, lines }) => lines.length && [title, ...lines.map(oneLine)].join("\n- ")),
    mail.footnote,
    unsubscribe && `${inWords(say("mail.stopAll"))}:\n${unsubscribe}`,
    mail.sentAt,
  ]
    .filter(Boolean)
    .join("\n\n");
}

// Mail clients drop style sheets, so every style is inline.
const STYLES = {
  body: "margin:0;padding:14px 16px;background:#fbf5e4;color:#1e2a17;font:16px/1.35 system-ui,Arial,sans-serif",
  page: "max-width:480px;margin:0 auto;overflow-wrap:anywhere",
  hidden: "display:none;max-height:0;overflow:hidden",
  felt: "margin:12px 0;padding:12px;border-radius:20px;background:#1d6040",
  card: "padding:8px 10px;border:2px solid #1e2a17;border-bottom-width:5px;border-radius:16px;color:#1e2a17;font-size:20px;font-weight:bold",
  speech: "margin:6px 0;padding:8px 12px;border:1px solid #e3dabb;border-radius:14px",
  button:
    "display:block;margin:12px 0;padding:15px;border-radius:16px;background:#2a6d22;color:#fff;font-weight:bold;text-align:center;text-decoration:none",
  title: "margin:18px 0 4px;font-size:16px",
  small: "margin:8px 0;color:#535e48;font-size:13px",
};

/** Without it, an inbox goes on from the preview into the body. */
const PREVIEW_PADDING = "\u200c\u00a0".repeat(60);

function nestOf(cards: Content["cards"] = []): Html | null {
  const boxes = cards.reduce<Html | null>((inner, { name, isNew }) => {
    const style = `${STYLES.card};background:${isNew ? "#ffcb33" : "#fffdf6"}`;
    const inside = inner && html`<div style="margin-top:8px">${inner}</div>`;
    return html`<div style="${style}"><bdi>${name}</bdi>${inside}</div>`;
  }, null);
  return boxes && html`<div style="${STYLES.felt}">${boxes}</div>`;
}

function speechOf({
  colour,
  who,
  said,
  isAgainst,
}: NonNullable<Content["speeches"]>[number]): Html {
  const style = `${STYLES.speech};background:${isAgainst ? "#fbe1d8" : "#fff"}`;
  return html`<p style="${style}"><b style="color:${colour};font-size:14px">${who}</b><br><bdi>${said}</bdi></p>`;
}

function listOf({ title, lines }: NonNullable<Content["lists"]>[number]): Html | null {
  if (lines.length === 0) return null;
  return html`<h2 style="${STYLES.title}">${title}</h2>${lines.map((line) => html`<p style="margin:4px 0">${line}</p>`)}`;
}

/**
 * `html` escapes every value, so players' text stays text. `clicktracking` asks SendGrid not to
 * send a seat's secret through its own servers.
 */
export function asHtml(content: MailContent, reader: Reader): string {
  const { inWords, withText, language, grammar } = reader;
  const mail = withText(content);
  const { preview, heading, afterwards, unsubscribe } = mail;
  return `${html`<!doctype html>
<html lang="${language}" dir="${grammar.direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${heading}</title></head>
<body style="${STYLES.body}"><div role="main" style="${STYLES.page}">
${preview && html`<div style="${STYLES.hidden}">${preview}${PREVIEW_PADDING}</div>`}
<p style="${STYLES.small}">🥒 ${mail.subheading ?? "Pickle Post"}</p>
<h1 style="margin:0;font-size:24px;line-height:1.15">${heading}</h1>
${nestOf(mail.cards)}
${mail.speeches?.map(speechOf)}
${mail.laughs?.map((line) => html`<p style="${STYLES.speech};background:#fdeeb8">${line}</p>`)}
${mail.paragraphs.map((line) => html`<p>${line}</p>`)}
${mail.buttons.map(({ label, link, step }) => html`<a href="${atStep(link, step)}" clicktracking="off" style="${STYLES.button}">${label}</a>`)}
${afterwards && html`<p style="${STYLES.small};font-size:14px">${afterwards.join(" ")}</p>`}
${mail.lists?.map(listOf)}
<p style="${STYLES.small};margin-top:20px">${mail.footnote}
${unsubscribe && html`<a href="${unsubscribe}" clicktracking="off" style="color:inherit">${inWords(say("mail.unsubscribe"))}</a>`}
${mail.sentAt}</p>
</div></body>
</html>`}`;
}
