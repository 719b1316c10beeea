import type { VNode } from "preact";
import { linkTo } from "../../../shared/api/link.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { KEYS } from "../../client/keys.ts";
import { stopPushHere } from "../../client/push.ts";
import { type GameSession, useRequest } from "../../client/request.ts";
import { replaceLink } from "../../client/seat.ts";
import { forgetGame, recall, remember } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { download } from "../../ui/download.ts";
import { ErrorNote } from "../../ui/error-note.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { moment, span } from "../../ui/time.ts";
import { isSeated, type Rulebook, type Screen } from "../screen.ts";
import { groupMessage } from "../tell-the-group.tsx";

type Props = GameSession & { screen: Screen; rules?: Rulebook | null };

export function ThisGame({ screen, rules, ...session }: Props): VNode {
  const { link, view } = session;
  const { ask, fault } = useRequest(session);
  const { turnSeconds } = view.pace;
  const facts = [
    ...(view.table ? [`${screen.goal(view)}.`] : []),
    turnSeconds
      ? `A turn may take up to ${span(turnSeconds * SECOND)}.`
      : "Turns have no time limit.",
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
  }

  async function forget(): Promise<void> {
    await stopPushHere(ask);
    forgetGame(view.id);
    location.replace("/");
  }

  return (
    <>
      <ul class="facts" aria-label="How this game is played">
        {facts.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <h3>Links</h3>
      <ErrorNote text={fault} />
      <ShareButton text={groupMessage(view, [`Our game of ${TITLES[view.game]}`])}>
        Share the group link
      </ShareButton>
      {isSeated(view) && (
        <>
          <p class="small">
            The group link shows no hands. Your own link shows yours and plays for you, so copy it
            only to move to another device.
          </p>
          <ShareButton look="plain" copyOnly text={linkTo(location.origin, link)}>
            Copy my own link
          </ShareButton>
          <ConfirmButton
            label="Replace my link"
            warning="Your old link stops working, on your other devices too, and your notifications are turned off."
            onConfirm={replace}
          />
        </>
      )}
      {!!recall(KEYS.made(view.id)) && (
        <a class="button plain" href={`/share/${view.id}`}>
          Everyone’s links
        </a>
      )}
      <h3>Your data</h3>
      <Button look="plain" onClick={save}>
        Download the game
      </Button>
      <ConfirmButton
        label="Forget this game"
        warning="This browser forgets your link, your drafts and any links that it made. You stay in the game, so keep your link somewhere else."
        onConfirm={forget}
      />
      <p class="small">
        With no more moves, this game is deleted on {moment(view.expiresAt, view.now)}.{" "}
        <a href="/privacy">Privacy</a>
      </p>
    </>
  );
}
