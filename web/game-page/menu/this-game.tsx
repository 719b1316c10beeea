import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/menu";
import { SECOND } from "../../../shared/base/time.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { forgetGame } from "../../client/games-here.ts";
import { KEYS } from "../../client/keys.ts";
import { withdrawMoves } from "../../client/offline/background-moves.ts";
import { stopPushHere } from "../../client/push.ts";
import { replaceLink } from "../../client/seat.ts";
import { recall, remember } from "../../client/storage.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { download } from "../../ui/download.ts";
import { Languages } from "../../ui/languages.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { moment, span } from "../../ui/time.ts";
import type { Rulebook } from "../contract.ts";
import { isSeated } from "../people/people.ts";
import { bigScreenLink, groupMessage, linkToPassOn } from "../people/sharing.ts";
import { useGameRequest, useSession } from "../session.ts";

export function ThisGame({ rules }: { rules?: Rulebook | null }): VNode {
  const { link, view, screens, open, isOwn, isShared } = useSession();
  const { ask, error } = useGameRequest();
  const [hasAskedForFile, setHasAskedForFile] = useState(false);
  const { turnSeconds } = view.pace;
  const facts = [
    ...(view.table ? [`${screens.goal(view)}.`] : []),
    ...(screens.clocks.turn
      ? [turnSeconds ? text.turnTime({ span: span(turnSeconds * SECOND) }) : text.noTurnTime()]
      : []),
    ...(rules?.inForce(view) ?? []),
  ];

  function replace(): void {
    // The new link starts with no way to be told, so that is offered afresh.
    remember(KEYS.suggestionsPutAway(view), null);
    void replaceLink(link, ask);
  }

  async function save(): Promise<void> {
    const game = await ask("/export", {}, "GET");
    if (!game) return;
    const name = `pickle-post-${view.id}.json`;
    download(new File([JSON.stringify(game, null, 2)], name, { type: "application/json" }));
    setHasAskedForFile(true);
  }

  async function forget(): Promise<void> {
    await stopPushHere(ask);
    // It fails where there is no such store, and so nothing to take back.
    if ("SyncManager" in window) await withdrawMoves(view.id).catch(() => {});
    forgetGame(view.id);
    location.replace("/");
  }

  return (
    <>
      <Languages seat={view.yours ? link : undefined} />
      <ul class="facts" aria-label={text.facts()}>
        {facts.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {view.table && (
        <Button look="plain" onClick={() => open("replay")}>
          {view.isEndless ? text.album() : text.replay()}
        </Button>
      )}
      <a class="button plain" href="/">
        {text.home()}
      </a>
      <a class="button plain" href={bigScreenLink(view)} target="_blank" rel="noreferrer">
        {text.bigScreen()}
      </a>
      <h3>{text.links()}</h3>
      <ErrorNote text={error} />
      <ShareButton message={groupMessage(view, [text.ourGame({ title: TITLES[view.game] })])}>
        {text.shareGroup()}
      </ShareButton>
      {isSeated(view) && (isOwn || isShared) && (
        <>
          <p class="small">{text.aboutLinks()}</p>
          <ShareButton look="plain" copyOnly message={linkToPassOn(view, link.secret)}>
            {text.copyOwn()}
          </ShareButton>
          <ConfirmButton
            label={text.replace()}
            yes={text.yesReplace()}
            warning={text.replaceWarning({ hasRematch: !!view.next })}
            onConfirm={replace}
          />
        </>
      )}
      {!!recall(KEYS.links(view.id)) && (
        <a class="button plain" href={`/share/${view.id}`}>
          {text.everyonesLinks()}
        </a>
      )}
      <h3>{text.data()}</h3>
      <Button look="plain" onClick={save}>
        {text.download()}
      </Button>
      {hasAskedForFile && (
        <p class="small" role="status">
          {text.noDownload()}
        </p>
      )}
      <ConfirmButton
        label={text.forget()}
        yes={text.yesForget()}
        warning={text.forgetWarning()}
        onConfirm={forget}
      />
      <p class="small">
        {text.deletedOn({ time: moment(view.expiresAt, view.now) })}{" "}
        <a href="/privacy">{text.privacy()}</a>
      </p>
    </>
  );
}
