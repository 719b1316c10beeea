import { readerOf } from "../../../shared/api/reader.ts";
import { say } from "../../../shared/text/message.ts";
import { type DeliveryResult, SENT } from "../../notices/queue.ts";
import type { Env } from "../../platform/env.ts";
import { asHtml, asText } from "./layout.ts";
import type { Mail } from "./mails.ts";
import { sendBySmtp } from "./smtp.ts";

export function canEmail(env: Env): boolean {
  return Boolean((env.SMTP_URL && env.MAIL_FROM) || env.MAIL_DROP);
}

export async function sendMail(
  env: Env,
  { to, language, subject, content, thread, id }: Mail,
): Promise<DeliveryResult> {
  const from = env.MAIL_FROM ?? "Pickle Post <pickle-post@localhost>";
  const domain = /@([^\s>]+)/.exec(from)?.[1];
  const references = thread && `<${thread}@${domain}>`;
  const reader = readerOf(language);
  const message = {
    from,
    to: { name: "", address: to },
    subject: reader.inWords(subject),
    text: asText(content, reader),
    html: asHtml(content, reader),
    messageId: id && `<${id}@${domain}>`,
    references,
    inReplyTo: references,
    headers: {
      "Auto-Submitted": "auto-generated",
      "Content-Language": reader.grammar.locale,
      ...(content.unsubscribe && {
        "List-Unsubscribe": { prepared: true, value: `<${content.unsubscribe}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  };
  try {
    if (env.SMTP_URL) {
      await sendBySmtp(env.SMTP_URL, message);
    } else if (env.MAIL_DROP) {
      // Loaded here, so that a game with no mail never pays for it.
      const { createTransport } = await import("nodemailer");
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
      return { failure: say("failures.noLongerEmail"), next: "drop" };
    }
    return SENT;
  } catch (error) {
    return failureOf(error as SmtpError);
  }
}

type SmtpError = { name: string; code?: string; command?: string; responseCode?: number };

const REFUSED: Record<string, string> = {
  "MAIL FROM": "the sender in MAIL_FROM",
  "RCPT TO": "the recipient",
  DATA: "the message",
};

/** For the operator. The runtime hides why TLS failed, so the likely reasons are named. */
function causeOf({ name, code, command = "", responseCode }: SmtpError): string {
  if (code === "ENOTFOUND" || code === "EAI_AGAIN")
    return "The server's name in SMTP_URL was not found.";
  if (code === "EAUTH") return "The server refused the user name or password in SMTP_URL.";
  if (command === "STARTTLS" && responseCode) {
    return "The server offers no TLS, so the password was not sent. To send it in the clear, add ?requireTLS=false to SMTP_URL.";
  }
  if (responseCode) return `The server refused ${REFUSED[command] ?? "the connection"}.`;
  if (code === "ETLS" || code === "ESOCKET") {
    return "TLS failed, or the connection broke. Check that the server's certificate is valid, trusted and for the name in SMTP_URL, and that smtps:// goes with port 465 and smtp:// with 587.";
  }
  if (code === "ECONNREFUSED") return "Nothing is listening at the host and port in SMTP_URL.";
  if (code === "ETIMEDOUT" || /Abort|Timeout/.test(name))
    return "The server didn't answer in time.";
  return "The server, or the mail folder if there is none, couldn't be reached.";
}

// The server's own words are neither logged nor shown: they may quote an address or a password.
function failureOf(error: SmtpError): DeliveryResult {
  const { code, command, responseCode = 0 } = error;
  const codes = [code, responseCode].filter(Boolean).join(" ");
  const cause = `A mail was not sent${codes && ` (${codes})`}. ${causeOf(error)}`;
  console.error(cause);
  if (command === "RCPT TO" && responseCode >= 500) {
    return { failure: say("failures.addressRefused", { code: responseCode }), next: "drop", cause };
  }
  return { failure: say("failures.mailServer", { code: responseCode }), next: "retry", cause };
}
