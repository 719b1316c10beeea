import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Notices } from "../../../shared/api/answers.ts";
import type { Link } from "../../../shared/api/link.ts";
import { KEYS } from "../../client/keys.ts";
import { canPush, subscribe, subscriptionHere, timeZone } from "../../client/push.ts";
import { useRequest } from "../../client/request.ts";
import { remember, useRemembered } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNote } from "../../ui/error-note.tsx";
import { OneField } from "../../ui/one-field.tsx";

export type ChannelProps = {
  link: Link;
  notices: Notices;
  /** Whether the player has asked for a test since opening this. */
  tested: boolean;
  /** Tells whether the change was made. */
  change(path: string, body: object, method: string): Promise<boolean>;
};

type StatusProps = {
  failure: string | null;
  /** Shown in place of all else while a test or a confirmation is going out. */
  sending: string | false;
  children: ComponentChildren;
  turnOff(): void;
};

/** The one true thing to say about a channel that has been set up. */
function Status({ failure, sending, children, turnOff }: StatusProps): VNode {
  const isFailing = failure && !sending;
  return (
    <p class={isFailing ? "note bad" : "note"} role="status">
      <span>{sending || failure || children}</span>
      <Button look="link" onClick={turnOff}>
        Turn off
      </Button>
    </p>
  );
}

const TESTING = "Sending a test…";
const TESTED = " A test was sent.";

function whyNoPush(): string {
  // An iPad calls itself a Mac, but a Mac has no touch screen.
  if (/iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1) {
    return "On an iPhone or iPad, tap Share, then Add to Home Screen. Open Pickle Post from there and come back to this page. If it opens without your game, paste your link into its home page.";
  }
  return isSecureContext
    ? "This browser can’t show notifications. If a chat app opened this page, open it in your usual browser."
    : "Browsers only allow notifications from an HTTPS site.";
}

export function Push({ link, notices, tested, change }: ChannelProps): VNode {
  const [endpoint, setEndpoint] = useState<string>();
  const [trouble, setTrouble] = useState("");
  const { ask, fault } = useRequest();
  useEffect(() => void subscriptionHere().then((here) => setEndpoint(here?.endpoint)), [notices]);

  async function turnOn(): Promise<void> {
    setTrouble("");
    // First, while the tap still counts as permission to ask.
    if ((await Notification.requestPermission()) !== "granted") {
      setTrouble(
        "Notifications are blocked for this site. Allow them in your browser’s settings, then try again.",
      );
      return;
    }
    const site = await ask<{ key: string }>("/push/key", {}, "GET");
    if (!site) return;
    try {
      // The push service has dropped this subscription, so the browser needs a new one.
      if (notices.push.failure && !notices.push.endpoints.length)
        await (await subscriptionHere())?.unsubscribe();
      const subscription = await subscribe(site.key);
      setEndpoint(subscription.endpoint);
      if (await change("/push", { subscription, timeZone: timeZone() }, "PUT"))
        remember(KEYS.push(link), subscription.endpoint);
    } catch {
      setTrouble("Your browser couldn’t reach its push service. Try again, or use another way.");
    }
  }

  async function turnOff(): Promise<void> {
    if (await change("/push", { endpoint }, "DELETE")) remember(KEYS.push(link), null);
  }

  const isOn = endpoint && notices.push.endpoints.includes(endpoint);
  return (
    <>
      <h3>On this device</h3>
      {isOn ? (
        <Status
          failure={notices.push.failure}
          sending={notices.sending.includes("push") && TESTING}
          turnOff={turnOff}
        >
          ✓ Notifications are on.{tested && TESTED}
        </Status>
      ) : canPush() ? (
        <Button onClick={turnOn}>Notify me here</Button>
      ) : (
        <p class="small">{whyNoPush()}</p>
      )}
      <ErrorNote text={trouble || fault || (!isOn && notices.push.failure)} />
    </>
  );
}

export function Email({ notices, tested, change }: ChannelProps): VNode {
  const { email, unsubscribed, sending } = notices;
  const [confirmed] = useRemembered(KEYS.email);
  const [typed, setTyped] = useState("");
  const use = async (address: string): Promise<void> => {
    if (await change("/email", { address, pass: confirmed?.pass, timeZone: timeZone() }, "PUT"))
      setTyped("");
  };
  const known = unsubscribed ?? confirmed?.address;
  return (
    <>
      <h3>By email</h3>
      {email && (
        <Status
          failure={email.failure && `We couldn’t write to ${email.address}. ${email.failure}`}
          sending={
            sending.includes("email") &&
            (email.confirmed ? TESTING : `Writing to ${email.address}…`)
          }
          turnOff={() => change("/email", {}, "DELETE")}
        >
          {email.confirmed ? "✓ Mail goes to " : "Nearly there. Open the mail that we sent to "}
          <b>{email.address}</b>.{tested && email.confirmed && TESTED}
        </Status>
      )}
      {unsubscribed && <p role="status">Mail is off, because you unsubscribed.</p>}
      {!email && known && <Button onClick={() => use(known)}>Email me at {known}</Button>}
      {(!email?.confirmed || email.failure) && (
        <OneField
          label={email || known ? "Another address" : "Your email address"}
          action="Email me"
          inputMode="email"
          autocomplete="email"
          autocapitalize="none"
          text={typed}
          setText={setTyped}
          submit={() => use(typed)}
        />
      )}
      {!email && <p class="small">The other players never see your address.</p>}
    </>
  );
}

export function GroupChat({ notices: { webhook, sending }, change }: ChannelProps): VNode {
  const [url, setUrl] = useState("");
  const connect = async (): Promise<void> => {
    if (await change("/webhook", { url }, "PUT")) setUrl("");
  };
  return (
    <>
      <h3>In your group’s Discord or Slack</h3>
      {webhook && (
        <Status
          failure={webhook.failure}
          sending={sending.includes("webhook") && TESTING}
          turnOff={() => change("/webhook", {}, "DELETE")}
        >
          ✓ The game is posted to {webhook.service}.
        </Status>
      )}
      {(!webhook || webhook.failure) && (
        <>
          <OneField
            label="Webhook address"
            action="Connect"
            inputMode="url"
            text={url}
            setText={setUrl}
            submit={connect}
          />
          <p class="small">
            Posts each play and whose turn it is, for everyone. In Discord, find the address under
            Edit Channel, Integrations, Webhooks. In Slack, add an incoming webhook.
          </p>
        </>
      )}
    </>
  );
}
