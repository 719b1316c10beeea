import { html } from "hono/html";
import { atScreen } from "../../../shared/api/link.ts";
import type { Reader } from "../../../shared/api/reader.ts";
import type { Scene } from "../../../shared/games/contract.ts";
import { say, type Text, type Worded } from "../../../shared/text/message.ts";

/** The emoji of two nouns. A noun has one, two or none. */
export type PlayPicture = { outer: string[]; inner: string[]; sentence: Text };

/** A mail's content from the top down, which becomes both its text and its HTML. */
export type MailContent = {
  /** What an inbox shows after the subject. */
  preview?: Text;
  heading: Text;
  subheading?: string;
  cards?: Scene["cards"];
  /** It takes their place, if both nouns have emoji. */
  picture?: PlayPicture;
  /** The cards in words, for the text. */
  scene?: Text;
  speeches?: (Scene["remarks"][number] & { who: string; face: string; colour: string })[];
  galleries?: { title: Text; plays: (PlayPicture & { said: Text; who?: string })[] }[];
  /** The places of a finished game, and what settled them. */
  result?: Text[];
  laughs?: Text[];
  paragraphs: Text[];
  /** Gmail folds away whatever repeats an earlier mail, so all that may comes after these. */
  buttons: { label: Text; link: string; screen?: string }[];
  afterwards?: Text[];
  lists?: { title: Text; lines: Text[] }[];
  footnote: Text;
  unsubscribe?: string;
  /** Makes the ending differ from the last mail's. */
  sentAt?: Text;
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
    mail.result?.join("\n"),
    ...(mail.galleries ?? []).map(({ title, plays }) =>
      [
        title,
        ...plays.map(({ sentence, said, who }) =>
          oneLine([sentence, said, who].filter(Boolean).join(" · ")),
        ),
      ].join("\n- "),
    ),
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

const INK = "#1e2a17";
const PAPER = "#fbf5e4";
const TEXT = `color:${INK};font-family:Arial,sans-serif;font-size:16px;line-height:1.35`;

// Mail clients drop style sheets, and Yahoo the body's own style, so every style is inline.
const STYLES = {
  page: "padding:14px 16px;overflow-wrap:anywhere",
  hidden: "display:none;max-height:0;overflow:hidden;mso-hide:all",
  felt: "padding:12px;border-radius:20px",
  onFelt: "color:#fff;font-size:19px;font-weight:bold;text-align:center",
  picture: "font-family:'Apple Color Emoji','Segoe UI Emoji','Noto Color Emoji';white-space:nowrap",
  disc: `padding:0.15em;border:2px solid ${INK};border-radius:1em;line-height:1.2`,
  card: `padding:8px 10px;border:2px solid ${INK};border-bottom-width:5px;border-radius:16px;font-size:20px;font-weight:bold`,
  speech: "padding:8px 12px;border:1px solid #e3dabb;border-radius:14px",
  joke: "font-size:21px;font-weight:bold;line-height:1.2",
  button: "border-radius:16px;text-align:center;mso-padding-alt:15px",
  buttonLink: "display:block;padding:15px;color:#fff;font-weight:bold;text-decoration:none",
  title: "margin:18px 0 4px;font-size:16px",
  small: "margin:8px 0;color:#535e48;font-size:13px",
};

/** Classic Outlook draws with Word, which pads and fills only the cells of tables. */
function box(colour: string, style: string, content: Html, above = 0): Html {
  const gap = above > 0 && html`<tr><td height="${above}"></td></tr>`;
  return html`<table role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0" style="border-collapse:separate">${gap}<tr><td bgcolor="${colour}" style="${TEXT};${style}">${content}</td></tr></table>`;
}

/** Word knows no `max-width`, so it gets a table of its own. */
function column(content: Html): Html {
  return html`<!--[if mso]><table role="presentation" width="480" align="center"><tr><td><![endif]--><div role="main" style="max-width:480px;margin:0 auto">${content}</div><!--[if mso]></td></tr></table><![endif]-->`;
}

/** Without it, an inbox goes on from the preview into the body. */
const PREVIEW_PADDING = "\u200c\u00a0".repeat(60);

function nestOf(cards: Content["cards"] = []): Html | null {
  const boxes = cards.reduce<Html | null>((inner, { name, isNew }, index) => {
    const isOutermost = index === cards.length - 1;
    const face = html`<bdi>${name}</bdi>${inner}`;
    return box(isNew ? "#ffcb33" : "#fffdf6", STYLES.card, face, isOutermost ? 0 : 8);
  }, null);
  return boxes && box("#1d6040", STYLES.felt, boxes, 12);
}

function rowOf(cells: Html, align?: "center"): Html {
  return html`<table role="presentation" ${align && html`align="${align}"`} cellpadding="0" cellspacing="0" border="0" style="border-collapse:separate"><tr>${cells}</tr></table>`;
}

/** As on the page: the outer noun large, and the inner one in a disc before it. */
function drawn({ outer, inner }: Worded<PlayPicture>, size: number): Html {
  const font = (emoji: string[], most: number): string =>
    `${STYLES.picture};font-size:${emoji.length > 1 ? most * 0.6 : most}px`;
  const disc = html`<td bgcolor="#fffdf6" style="${STYLES.disc};${font(inner, size / 2)}">${inner}</td>`;
  const cells = html`<td style="${font(outer, size)}">${outer}</td><td valign="bottom">${inner.length > 0 && rowOf(disc)}</td>`;
  return html`<div aria-hidden="true">${rowOf(cells, "center")}</div>`;
}

function feltOf({ picture, cards }: Content): Html | null {
  if (!picture?.inner.length || !picture.outer.length) return nestOf(cards);
  const play = html`${drawn(picture, 96)}<bdi>${picture.sentence}</bdi>`;
  return box("#1d6040", `${STYLES.felt};${STYLES.onFelt}`, play, 12);
}

function buttonOf({ label, link, screen }: Content["buttons"][number]): Html {
  const anchor = html`<a href="${atScreen(link, screen)}" clicktracking="off" style="${STYLES.buttonLink}">${label}</a>`;
  return box("#2a6d22", STYLES.button, anchor, 12);
}

function speechOf({
  colour,
  face,
  who,
  said,
  isAgainst,
}: NonNullable<Content["speeches"]>[number]): Html {
  const speech = html`<span aria-hidden="true" style="font-size:20px">${face}</span> <b style="color:${colour};font-size:14px">${who}</b><br><bdi style="${STYLES.joke}">${said}</bdi>`;
  return box(isAgainst ? "#fbe1d8" : "#ffffff", STYLES.speech, speech, 8);
}

function galleryOf({ title, plays }: NonNullable<Content["galleries"]>[number]): Html {
  const boxes = plays.map(({ said, who, ...picture }) => {
    const joke = said && html`<br><bdi style="${STYLES.joke}">${said}</bdi>`;
    const words = html`<bdi style="${said ? "" : STYLES.joke}">${picture.sentence}</bdi>${joke}${who && html`<br><bdi>${who}</bdi>`}`;
    const play = rowOf(
      html`<td width="96">${drawn(picture, 40)}</td><td style="${TEXT};padding:0 6px">${words}</td>`,
    );
    return box("#ffffff", STYLES.speech, play, 6);
  });
  return html`<h2 style="${STYLES.title}">${title}</h2>${boxes}`;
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
  const page = html`${preview && html`<div style="${STYLES.hidden}">${preview}${PREVIEW_PADDING}</div>`}
<p style="${STYLES.small}">🥒 ${mail.subheading ?? "Pickle Post"}</p>
<h1 style="margin:0;font-size:24px;line-height:1.15">${heading}</h1>
${feltOf(mail)}
${mail.speeches?.map(speechOf)}
${!!mail.result?.length && box("#fdeeb8", STYLES.speech, html`${mail.result.map((line) => html`<p style="margin:4px 0">${line}</p>`)}`, 8)}
${mail.galleries?.map(galleryOf)}
${mail.laughs?.map((line) => box("#fdeeb8", STYLES.speech, html`${line}`, 8))}
${mail.paragraphs.map((line) => html`<p style="margin:12px 0 0">${line}</p>`)}
${mail.buttons.map(buttonOf)}
${afterwards && html`<p style="${STYLES.small};font-size:14px">${afterwards.join(" ")}</p>`}
${mail.lists?.map(listOf)}
<p style="${STYLES.small};margin-top:20px">${mail.footnote}
${unsubscribe && html`<a href="${unsubscribe}" clicktracking="off" style="color:#535e48">${inWords(say("mail.unsubscribe"))}</a>`}
${mail.sentAt}</p>`;
  return `${html`<!doctype html>
<html lang="${language}" dir="${grammar.direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${heading}</title></head>
<body bgcolor="${PAPER}" style="margin:0">${box(PAPER, STYLES.page, column(page))}</body>
</html>`}`;
}
