import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../../../shared/api/link.ts";
import { isolated } from "../../../shared/text/message.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Page } from "../../ui/page.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import Problem from "../problem.tsx";
import { useMade } from "./made.ts";
import { Qr } from "./qr.tsx";
import "./share.css";

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

type Handout = { whose: string; link: string; message: string; onSent?(): void };

/** The three ways to hand over a link. */
function Ways({ whose, link, message, onSent, done }: Handout & { done?: boolean }): VNode {
  const [showsQr, setShowsQr] = useState(false);
  const canShare = "share" in navigator;
  const look = done ? "plain" : "main";
  return (
    <div class="buttons">
      <Button
        look="plain"
        aria-label={`QR code for ${whose} link`}
        onClick={() => setShowsQr(true)}
      >
        QR
      </Button>
      <ShareButton
        look={canShare ? "plain" : look}
        aria-label={`Copy ${whose} link`}
        copyOnly
        text={link}
        onSent={onSent}
      >
        Copy
      </ShareButton>
      {canShare && (
        <ShareButton
          look={look}
          aria-label={`Send ${whose} link`}
          text={`${message}\n${link}`}
          onSent={onSent}
        >
          Send
        </ShareButton>
      )}
      {showsQr && (
        <Dialog title={`Scan ${whose} link`} onClose={() => setShowsQr(false)}>
          <Qr text={link} label={`QR code for ${whose} link`} />
          <p class="small centre">{link}</p>
        </Dialog>
      )}
    </div>
  );
}

export default function Share({ id }: { id: string }): VNode {
  const [made, setMade] = useMade(id);
  if (!made) return <Problem code="made_elsewhere" id={id} />;
  const link = (secret: string): string => linkTo(location.origin, { id, secret });
  const markSent = (seat: number): void =>
    setMade({
      ...made,
      seats: made.seats.map((one, i) => (i === seat ? { ...one, sent: true } : one)),
    });

  return (
    <Page title="Send out the links" kind="share">
      <h1>
        {made.openSeats ? "The table is set." : "Cards are dealt."} <br />
        Send out the links.
      </h1>
      <p class="soft">Each link shows that player’s hand, so send it to them alone.</p>
      {LOOPBACK.test(location.hostname) && (
        <p class="note hint">
          <span>
            <b>These links work only on this computer</b>, because they point at {location.hostname}
            . To play with friends, deploy Pickle Post, or start it with <code>--host</code> and
            open it by its network address.
          </span>
        </p>
      )}
      <ul class="handouts" aria-label="Players’ own links">
        {made.seats.map(({ name, secret, sent }, seat) => (
          <li key={secret}>
            <p>
              <b dir="auto">{name}</b>
              <span class="small">
                {seat === 0 ? "That’s you. You go first." : sent && "✓ Handed out"}
              </span>
            </p>
            {seat === 0 && (
              <a class="button" href={link(secret)} aria-label={`Play as ${name}`}>
                Play
              </a>
            )}
            <Ways
              whose={`${isolated(name)}’s`}
              link={link(secret)}
              message={`${isolated(name)}, here’s your hand in our game of ${made.title}. Keep this link to yourself:`}
              done={sent || seat === 0}
              onSent={() => markSent(seat)}
            />
          </li>
        ))}
      </ul>
      <section class="for-the-group stack tight">
        <h2>For the group chat</h2>
        <p>
          {made.openSeats ? "Friends take an open seat" : "Anyone can follow the game"} with this
          link. It shows no hands.
        </p>
        <Ways
          whose="the group"
          link={link(made.groupSecret)}
          message={`${made.openSeats ? "Join" : "Follow"} our game of ${made.title} here:`}
        />
      </section>
      {!made.openSeats && (
        <a class="button plain" href={`/all/${id}`}>
          Play all seats here
        </a>
      )}
      <p class="small centre">
        {!made.openSeats && "Try a whole game by yourself, or pass one phone round. "}On this
        device, the game’s menu leads back to these links.
      </p>
    </Page>
  );
}
