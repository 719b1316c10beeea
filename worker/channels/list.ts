import type { Channel } from "./channel.ts";
import { email } from "./email/email.ts";
import { push } from "./push.ts";
import { webhook } from "./webhook.ts";

/** Each is only ever handed a destination that it gave out itself. */
export const CHANNELS = [email, push, webhook] as unknown as Channel[];
