import type { Seat } from "../../../shared/base/seats.ts";
import type { Notice } from "../../notices/notice.ts";
import type { Pending } from "../../table/contact.ts";
import type { Mail } from "./send.ts";

export function withUnsubscribeLink(mail: Mail, origin: string, token: string): Mail {
  const unsubscribe = `${origin}/api/email/unsubscribe?token=${token}`;
  return { ...mail, content: { ...mail.content, unsubscribe } };
}

/** The only mail that an unconfirmed address gets. It has no player's text and no seat link. */
export function confirmationMail(address: string, origin: string, token: string): Mail {
  return {
    to: address,
    subject: "Confirm your address for Pickle Post",
    content: {
      heading: "Is this you?",
      paragraphs: ["Someone asked for mail at this address whenever a card game needs them."],
      buttons: [{ label: "Confirm my address", link: `${origin}/confirm#${token}` }],
      footnote: "If it wasn’t you, ignore this mail. Nothing else is sent until it is confirmed.",
    },
  };
}

type Message = { notice: Notice; link: string; gameId: string; seat: Seat; pending: Pending };

export function noticeMail(
  address: string,
  { notice, link, gameId, seat, pending }: Message,
): Mail {
  const keys = pending.keys.join(".").replace(/[^\w.]/g, "-");
  return {
    to: address,
    // Gmail threads by subject as well as by reference, so the subject stays the same.
    subject: notice.game,
    thread: `${gameId}.${seat}`,
    id: `${gameId}.${seat}.${pending.dueAt}.${keys.slice(0, 60)}`,
    content: {
      heading: notice.headline,
      subheading: notice.game,
      news: notice.news,
      paragraphs: notice.asks,
      buttons: [{ label: "Go to the game", link }],
      footnote: "This link plays your hand, so don’t forward this mail.",
      sentAt: notice.sentAt,
    },
  };
}

export type ListedGame = { label: string; link: string };

export function linksMail(address: string, games: ListedGame[]): Mail {
  const buttons = games.map(({ label, link }, index) => {
    const twins = games.slice(0, index).filter((other) => other.label === label).length;
    return { label: twins ? `${label} (${twins + 1})` : label, link };
  });
  const text = games.length
    ? "Here are the links that you asked for."
    : "No game is sending mail to this address.";
  return {
    to: address,
    subject: "Your Pickle Post games",
    content: {
      heading: "Your games",
      paragraphs: [text],
      buttons,
      footnote: "These links play your hands, so don’t forward this mail.",
    },
  };
}
