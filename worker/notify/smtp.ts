import { refuse } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { type Outcome, PATIENCE, SENT } from "./contact.ts";
import { asHtml, asText, type Letter } from "./letter.ts";

export type Mail = {
  to: string;
  subject: string;
  letter: Letter;
  /** Mails with the same thread are shown together. */
  thread?: string;
  /** The same for a mail that is sent again after a crash, so that an inbox can drop the copy. */
  id?: string;
};

export const NO_EMAIL = refuse("no_email", "This site doesn't send email.");

export function canEmail(env: Env): boolean {
  return Boolean((env.SMTP_URL && env.MAIL_FROM) || env.MAIL_DROP);
}

export async function sendMail(
  env: Env,
  { to, subject, letter, thread, id }: Mail,
): Promise<Outcome> {
  // Loaded here, so that a game with no mail never pays for it.
  const { createTransport } = await import("nodemailer");
  const from = env.MAIL_FROM ?? "Pickle Post <pickle-post@localhost>";
  const domain = /@([^\s>]+)/.exec(from)?.[1];
  const references = thread && `<${thread}@${domain}>`;
  const message = {
    from,
    to: { name: "", address: to },
    subject,
    text: asText(letter),
    html: asHtml(letter),
    messageId: id && `<${id}@${domain}>`,
    references,
    inReplyTo: references,
    headers: {
      "Auto-Submitted": "auto-generated",
      ...(letter.unsubscribe && {
        "List-Unsubscribe": { prepared: true, value: `<${letter.unsubscribe}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
  try {
    if (env.SMTP_URL) {
      await createTransport(env.SMTP_URL).sendMail({
        ...message,
        signal: AbortSignal.timeout(PATIENCE),
      });
    } else if (env.MAIL_DROP) {
      const built = await createTransport({
        streamTransport: true,
        buffer: true,
        newline: "windows",
      }).sendMail(message);
      const response = await env.MAIL_DROP.fetch("http://mail/", {
        method: "POST",
        body: built.message as Uint8Array,
      });
      if (!response.ok) throw new Error("The mail folder can't be written");
    } else {
      return { failure: "This site no longer sends email.", final: true };
    }
    return SENT;
  } catch (error) {
    return outcomeOf(error as SmtpError);
  }
}

type SmtpError = { code?: string; command?: string; responseCode?: number };

// The server's own words are neither logged nor shown: they may quote an address or a password.
function outcomeOf({ code, command, responseCode = 0 }: SmtpError): Outcome {
  console.error(`A mail was not sent: ${code} ${responseCode || ""}`);
  if (command === "RCPT TO" && responseCode >= 500) {
    return { failure: `The mail server refused this address (${responseCode}).`, final: true };
  }
  const what = responseCode ? `refused the message (${responseCode})` : "couldn't be reached";
  return { failure: `This site's mail server ${what}.`, final: false };
}
