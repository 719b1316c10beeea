import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/share";
import { linkTo } from "../../../shared/api/link.ts";
import { FIRST_FACES } from "../../../shared/base/faces.ts";
import { at } from "../../../shared/base/lists.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { isolated } from "../../../shared/text/message.ts";
import { KEYS, type SavedLinks } from "../../client/keys.ts";
import { isStored, remember, useRemembered } from "../../client/storage.ts";
import { GAMES } from "../../games/list.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { goTo, Page } from "../../ui/page.tsx";
import { OnlyHere, ShareButton } from "../../ui/share-button.tsx";
import ErrorPage from "../error-page.tsx";
import { Qr } from "./qr.tsx";
import { useDeadSecrets, useSiteAnswer } from "./saved-links.ts";
import "./share.css";

type Handout = { whose: string; link?: string; message: string; isDone?: boolean; onSent?(): void };

/** The ways to hand over a link. They wait until it is known. */
function Ways({ whose, link, message, isDone, onSent }: Handout): VNode {
  const [showsQr, setShowsQr] = useState(false);
  const canShare = "share" in navigator;
  const qrLabel = text.qrFor({ whose });
  return (
    <div class="ways">
      <Button look="plain" aria-label={qrLabel} disabled={!link} onClick={() => setShowsQr(true)}>
        {text.qr()}
      </Button>
      <ShareButton
        look={isDone ? "plain" : "gold"}
        aria-label={text.handOver({ canShare, whose })}
        disabled={!link}
        hasOwnNote
        copyOnly={!canShare}
        message={`${message}\n${link}`}
        onSent={onSent}
      >
        {canShare ? text.send() : text.copy()}
      </ShareButton>
      {showsQr && link && (
        <Dialog title={text.scan({ whose })} onClose={() => setShowsQr(false)}>
          <Qr text={link} label={qrLabel} />
          <p class="small centre">{link}</p>
        </Dialog>
      )}
    </div>
  );
}

export default function Share({ id }: { id: string }): VNode {
  const [saved] = useRemembered(KEYS.links(id));
  return saved ? <Handouts saved={saved} /> : <ErrorPage code="made_elsewhere" id={id} />;
}

function Handouts({ saved }: { saved: SavedLinks }): VNode {
  const { id, game, seats } = saved;
  const dead = useDeadSecrets(saved);
  const { site, isOpen } = useSiteAnswer(saved);
  const title = TITLES[game];
  const pitch = useLoaded(GAMES[game].intro)?.pitch ?? "";
  const host = isolated(at(seats, 0).name);
  const link = (secret: string): string | undefined => site && linkTo(site, { id, secret });
  function markSent(seat: number): void {
    const marked = seats.map((one, i) => (i === seat ? { ...one, sent: true } : one));
    remember(KEYS.links(id), { ...saved, seats: marked });
  }

  return (
    <Page title={text.title()} kind="share">
      <h1>{text.title()}</h1>
      <p class="small">{text.sendAlone()}</p>
      {!isStored(KEYS.links(id)) && <ErrorNote text={text.notStored()} />}
      <ul class="handouts" aria-label={text.ownLinks()}>
        {seats.map(({ name, secret, sent }, seat) => (
          <li key={secret}>
            <Avatar seats={FIRST_FACES} seat={seat} />
            <p>
              <b dir="auto" translate={false}>
                {name}
              </b>
              <span class="small">
                {dead.includes(secret)
                  ? text.replaced()
                  : seat === 0
                    ? text.thatsYou()
                    : sent && text.sent()}
              </span>
            </p>
            {!dead.includes(secret) && (
              <Ways
                whose={text.whoseLink({ name: isolated(name) })}
                link={link(secret)}
                message={text.message({ name: isolated(name), host, title, pitch })}
                isDone={sent || seat === 0}
                onSent={() => markSent(seat)}
              />
            )}
          </li>
        ))}
      </ul>
      {!dead.includes(at(seats, 0).secret) && (
        <a class="button" href={linkTo(location.origin, { id, secret: at(seats, 0).secret })}>
          {text.playAs({ host })}
        </a>
      )}
      <ul class="handouts" aria-label={text.forGroup()}>
        <li>
          <p>
            <b>{text.forGroup()}</b>
            <span class="small">{isOpen ? text.groupJoins() : text.groupWatches()}</span>
          </p>
          <Ways
            whose={text.groupLink()}
            link={link(saved.groupSecret)}
            message={text.groupMessage({ host, title, pitch })}
            isDone
          />
        </li>
      </ul>
      {site && <OnlyHere link={site} />}
      {!saved.openSeats && (
        <Button look="plain" onClick={() => goTo(`/all/${id}`)}>
          {text.allSeats()}
        </Button>
      )}
      {isStored(KEYS.links(id)) && <p class="small centre">{text.wayBack()}</p>}
    </Page>
  );
}
