// Where the links in our mails lead. Only a click does anything, since mail scanners run scripts.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ID_LENGTH, linkTo } from "../../shared/api/link.ts";
import { type Confirmed, KEYS } from "../client/keys.ts";
import { useRequest } from "../client/request.ts";
import { recall, remember } from "../client/storage.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { Page } from "../ui/page.tsx";

function Confirm({ token }: { token: string }): VNode {
  const { ask, fault } = useRequest();
  const [confirmed, setConfirmed] = useState<Confirmed | null>(null);
  const id = token.slice(0, ID_LENGTH);
  const secret = recall(KEYS.seat(id));
  async function confirm(): Promise<void> {
    const answer = await ask<Confirmed>("/email/confirm", { token });
    if (answer) remember(KEYS.email, answer);
    setConfirmed(answer);
  }
  return (
    <Page title="Confirm your address">
      <h1 aria-live="polite">
        {confirmed ? "You’re all set" : "Get mail when your game needs you?"}
      </h1>
      {confirmed ? (
        <p>
          We’ll write to <b>{confirmed.address}</b>. In your next game, this browser can turn that
          on with one tap.
        </p>
      ) : (
        <>
          <p>Confirm only if you asked for this. Every mail has a link to unsubscribe.</p>
          <Button onClick={confirm}>Yes, email me</Button>
        </>
      )}
      {confirmed && secret && (
        <a class="button" href={linkTo(location.origin, { id, secret })}>
          Back to the game
        </a>
      )}
      <ErrorNote text={fault} />
    </Page>
  );
}

function Unsubscribe({ token }: { token: string }): VNode {
  const { ask, fault } = useRequest();
  const [done, setDone] = useState(false);
  async function unsubscribe(): Promise<void> {
    if (!(await ask(`/email/unsubscribe?token=${token}`))) return;
    remember(KEYS.email, null);
    setDone(true);
  }
  return (
    <Page title="Unsubscribe">
      <h1 aria-live="polite">{done ? "You’re unsubscribed" : "Stop all mail from Pickle Post?"}</h1>
      <p>
        Your games go on, and your links still work. To get mail again, enter your address in a
        game.
      </p>
      {!done && <Button onClick={unsubscribe}>Unsubscribe</Button>}
      <ErrorNote text={fault} />
    </Page>
  );
}

export default function MailLink({ page }: { page: "confirm" | "unsubscribe" }): VNode {
  const token = /[a-z0-9]+/.exec(location.hash.toLowerCase())?.[0] ?? "";
  return page === "confirm" ? (
    <Confirm key={token} token={token} />
  ) : (
    <Unsubscribe key={token} token={token} />
  );
}
