import type { Seat } from "../../shared/game.ts";
import { type Env, mailboxOf, siteOf } from "../env.ts";
import type { Email, Outcome } from "./contact.ts";
import type { Notice } from "./notice.ts";
import { sendMail } from "./smtp.ts";

export function unsubscribeLink(origin: string, token: string): string {
  return `${origin}/api/email/unsubscribe?token=${token}`;
}

/** The only mail that an unconfirmed address gets. It has no player's text and no seat link. */
export function sendConfirmation(env: Env, { address, origin, token }: Email): Promise<Outcome> {
  return sendMail(env, {
    to: address,
    subject: "Confirm your address for Pickle Post",
    letter: {
      heading: "Is this you?",
      paragraphs: ["Someone asked for mail at this address whenever a card game needs them."],
      buttons: [{ label: "Confirm my address", link: `${origin}/confirm#${token}` }],
      footnote: "If it wasn’t you, ignore this mail. Nothing else is sent until it is confirmed.",
    },
  });
}

type Message = { notice: Notice; link: string; gameId: string; seat: Seat };

export async function sendNoticeMail(env: Env, email: Email, message: Message): Promise<Outcome> {
  const { notice, link, gameId, seat } = message;
  const { address, origin, pass, pending } = email;
  // A retry has been counted already.
  const counts = !pending?.tries;
  const permit = await mailboxOf(env, address).permit(address, `${pass}`, gameId, counts);
  if ("failure" in permit) return { ...permit, final: true };
  if (counts && !(await siteOf(env).allowMail("confirmed"))) {
    return { failure: "This site has sent all the mail that it may today.", final: true };
  }
  const keys = pending?.keys.join(".").replace(/[^\w.]/g, "-");
  return sendMail(env, {
    to: address,
    // Gmail threads by subject as well as by reference, so the subject stays the same.
    subject: notice.game,
    thread: `${gameId}.${seat}`,
    id: `${gameId}.${seat}.${pending?.dueAt}.${keys?.slice(0, 60)}`,
    letter: {
      heading: notice.headline,
      subheading: notice.game,
      news: notice.news,
      paragraphs: notice.asks,
      buttons: [{ label: "Go to the game", link }],
      footnote: "This link plays your hand, so don’t forward this mail.",
      unsubscribe: unsubscribeLink(origin, permit.stopToken),
    },
  });
}
