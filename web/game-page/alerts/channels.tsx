import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "#grammar";
import text from "#text/page/alerts";
import type { Notices, View } from "../../../shared/api/answers.ts";
import { KEYS } from "../../client/keys.ts";
import { canPush, subscribe, subscriptionHere, timeZone } from "../../client/push.ts";
import { useRequest } from "../../client/request.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { OneField } from "../../ui/text-fields.tsx";
import { linkToPassOn } from "../people/sharing.ts";
import { useSession } from "../session.ts";

export type ChannelProps = {
  notices: Notices;
  /** Whether the player has asked for a test since opening this. */
  tested: boolean;
  /** Null if the change wasn't made. */
  change(path: string, body: object, method: string): Promise<Notices | null>;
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
        {text.turnOff()}
      </Button>
    </p>
  );
}

const TESTING = text.testing();

/** What this browser knows of its player. A language that they have chosen outranks its own. */
function localeOf({ yours }: View): object {
  return { timeZone: timeZone(), ...(!yours?.isLanguageChosen && { language }) };
}

/**
 * Why this browser has no push, and the way to one that has. A chat app's own browser can't be
 * told from Safari and may hide its address, so the advice has to work from either.
 */
function NoPush({ link }: { link: string }): VNode {
  if (!isSecureContext) return <p class="small">{text.needsHttps()}</p>;
  if (navigator.standalone) return <p class="small">{text.iosTooOld()}</p>;
  // An iPad calls itself a Mac, but a Mac has no touch screen.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return (
    <>
      <div class="small">
        <p>{isIos ? text.iphone() : text.noPush()}</p>
        {isIos && (
          <ol>
            <li>{text.openInSafari()}</li>
            <li>{text.addToHomeScreen()}</li>
            <li>{text.openTheApp()}</li>
          </ol>
        )}
      </div>
      <ShareButton look="plain" copyOnly message={link}>
        {text.copyLink()}
      </ShareButton>
    </>
  );
}

export function Push({ notices, tested, change }: ChannelProps): VNode {
  const { link, view } = useSession();
  const [endpoint, setEndpoint] = useState<string>();
  const [browserError, setBrowserError] = useState("");
  const { ask, error } = useRequest();
  useEffect(() => void subscriptionHere().then((here) => setEndpoint(here?.endpoint)), [notices]);

  async function turnOn(): Promise<void> {
    setBrowserError("");
    // First, while the tap still counts as permission to ask.
    if ((await Notification.requestPermission()) !== "granted") {
      setBrowserError(text.blocked());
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
      if (await change("/push", { subscription, ...localeOf(view) }, "PUT"))
        remember(KEYS.push(link), subscription.endpoint);
    } catch {
      setBrowserError(text.noPushService());
    }
  }

  async function turnOff(): Promise<void> {
    if (await change("/push", { endpoint }, "DELETE")) remember(KEYS.push(link), null);
  }

  const isOn = endpoint && notices.push.endpoints.includes(endpoint);
  return (
    <>
      <h3>{text.device()}</h3>
      {isOn ? (
        <Status
          failure={notices.push.failure}
          sending={notices.sending.includes("push") && TESTING}
          turnOff={turnOff}
        >
          {text.pushOn()} {tested && text.tested()}
        </Status>
      ) : canPush() ? (
        <Button look="plain" onClick={turnOn}>
          {text.notifyHere()}
        </Button>
      ) : (
        <NoPush link={linkToPassOn(view, link.secret)} />
      )}
      <ErrorNote text={browserError || error || (!isOn && notices.push.failure)} />
    </>
  );
}

export function Email({ notices, tested, change }: ChannelProps): VNode {
  const { link, view } = useSession();
  const { email, unsubscribed, sending } = notices;
  const [confirmed] = useRemembered(KEYS.email);
  const [typed, setTyped] = useState("");
  async function use(address: string): Promise<void> {
    const pass = recall(KEYS.email)?.pass;
    const after = await change("/email", { address, pass, ...localeOf(view) }, "PUT");
    if (!after) return;
    setTyped("");
    if (after.email?.confirmed) return;
    // So that the mail's link needs no second tap if it opens here.
    remember(KEYS.askedForMail(link.id), true);
    const kept = recall(KEYS.email);
    const isVoid = kept?.pass === pass && kept?.address === after.email?.address;
    if (isVoid) remember(KEYS.email, null);
  }
  // Another game's mail, opened in another tab, proves the address for this game too.
  const passAtFirst = useRef(confirmed?.pass).current;
  useEffect(() => {
    const isNew = confirmed && confirmed.pass !== passAtFirst;
    if (isNew && email?.address === confirmed.address && !email.confirmed) void use(email.address);
  }, [confirmed?.pass]);
  const known = unsubscribed ?? confirmed?.address;
  return (
    <>
      <h3>{text.byEmail()}</h3>
      {email && (
        <Status
          failure={
            email.failure && text.mailFailed({ address: email.address, failure: email.failure })
          }
          sending={
            sending.includes("email") &&
            (email.confirmed ? TESTING : text.writing({ address: email.address }))
          }
          turnOff={() => change("/email", {}, "DELETE")}
        >
          {email.confirmed
            ? text.mailOn({ address: email.address })
            : text.openMail({ address: email.address })}{" "}
          {tested && email.confirmed && text.tested()}
        </Status>
      )}
      {unsubscribed && <p role="status">{text.unsubscribed()}</p>}
      {!email && known && (
        <Button onClick={() => use(known)}>{text.emailMeAt({ address: known })}</Button>
      )}
      {(!email?.confirmed || email.failure) && (
        <OneField
          label={email || known ? text.another() : text.address()}
          action={text.emailMe()}
          inputMode="email"
          autocomplete="email"
          autocapitalize="none"
          text={typed}
          setText={setTyped}
          submit={() => use(typed)}
        />
      )}
      {!email && <p class="small">{text.private()}</p>}
    </>
  );
}

export function GroupChat({ notices: { webhook, sending }, change }: ChannelProps): VNode {
  const [url, setUrl] = useState("");
  const connect = async (): Promise<void> => {
    if (await change("/webhook", { url }, "PUT")) setUrl("");
  };
  return (
    <details class="for-the-table" open={!!webhook}>
      <summary>{text.groupChat()}</summary>
      {webhook && (
        <Status
          failure={webhook.failure}
          sending={sending.includes("webhook") && TESTING}
          turnOff={() => change("/webhook", {}, "DELETE")}
        >
          {text.posted({ service: webhook.service })}
        </Status>
      )}
      {(!webhook || webhook.failure) && (
        <>
          <OneField
            label={text.webhookAddress()}
            action={text.connect()}
            inputMode="url"
            text={url}
            setText={setUrl}
            submit={connect}
          />
          <p class="small">{text.webhookHelp()}</p>
        </>
      )}
    </details>
  );
}
