import { html } from "hono/html";
import { inWords, withText } from "../../../shared/text/in-words.ts";
import { say, type Text } from "../../../shared/text/message.ts";

/** A mail's content, which becomes both its text and its HTML. */
export type MailContent = {
  heading: Text;
  subheading?: string;
  news?: string[];
  paragraphs: Text[];
  buttons: { label: Text; link: string }[];
  footnote: Text;
  unsubscribe?: string;
  /** Ends the mail, since Gmail folds away an ending that repeats an earlier one, button and all. */
  sentAt?: string;
};

export function asText(content: MailContent): string {
  const {
    heading,
    subheading,
    news = [],
    paragraphs,
    buttons,
    footnote,
    unsubscribe,
  } = withText(content);
  return [
    [heading, subheading].filter(Boolean).join("\n"),
    news.map((line) => `- ${line.replace(/\s+/g, " ")}`).join("\n"),
    paragraphs.join(" "),
    ...buttons.map(({ label, link }) => `${label}:\n${link}`),
    footnote,
    unsubscribe && `${inWords(say("mail.stopAll"))}:\n${unsubscribe}`,
    content.sentAt,
  ]
    .filter(Boolean)
    .join("\n\n");
}

// Mail clients drop style sheets, so every style is inline.
const STYLES = {
  body: "margin:0;padding:20px 16px;background:#fbf7ea;color:#1e2a17;font:16px/1.45 system-ui,Arial,sans-serif",
  page: "max-width:480px;margin:0 auto;overflow-wrap:anywhere",
  banner: "padding:18px 20px;border-radius:18px;background:#2f6b1f;color:#fff",
  news: "margin:8px 0 0;padding:10px 14px;border:1px solid #ddd6bb;border-radius:14px;background:#fff",
  button:
    "display:block;margin:12px 0;padding:14px;border-radius:14px;background:#f5c432;color:#1e2a17;font-weight:bold;text-align:center;text-decoration:none",
  small: "color:#56614b;font-size:13px",
};

/**
 * `html` escapes every value, so players' text stays text. `clicktracking` asks SendGrid not to
 * send a seat's secret through its own servers.
 */
export function asHtml(content: MailContent): string {
  const {
    heading,
    subheading,
    news = [],
    paragraphs,
    buttons,
    footnote,
    unsubscribe,
  } = withText(content);
  return `${html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${heading}</title></head>
<body style="${STYLES.body}"><div role="main" style="${STYLES.page}">
<p style="margin:0 0 12px;font-weight:bold">🥒 Pickle Post</p>
<div style="${STYLES.banner}"><h1 style="margin:0;font-size:24px;line-height:1.2">${heading}</h1>${subheading}</div>
${news.map((line) => html`<p style="${STYLES.news}">${line}</p>`)}
<p>${paragraphs.join(" ")}</p>
${buttons.map(({ label, link }) => html`<a href="${link}" clicktracking="off" style="${STYLES.button}">${label}</a>`)}
<p style="${STYLES.small}">${footnote}
${unsubscribe && html`<a href="${unsubscribe}" clicktracking="off" style="${STYLES.small}">${inWords(say("mail.unsubscribe"))}</a>`}
${content.sentAt}</p>
</div></body>
</html>`}`;
}
