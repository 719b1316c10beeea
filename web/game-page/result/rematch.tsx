import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import text from "#text/page/table";
import type { View } from "../../../shared/api/answers.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { callGame } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { goOnAsGuest, goToSeat } from "../../client/seat.ts";
import { remember } from "../../client/storage.ts";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { goTo } from "../../ui/page.tsx";
import { hasCompany, isSeated, whoIs } from "../people/people.ts";
import { useGameRequest, useSession } from "../session.ts";

/** From now on this game's links lead straight to the next one. */
function useResultSeen(): void {
  const { link, view, isOwn } = useSession();
  useEffect(() => {
    if (document.hidden) return;
    if (!view.yours) remember(KEYS.hasWatchedResult(view.id), true);
    else if (isOwn && isSeated(view) && !view.yours.hasSeenResult)
      void callGame(link, "/seen", { result: true });
  }, [document.hidden]);
}

/** A latecomer who has hardly played is not dealt in, and walks in as they did before. */
function comesAlong({ yours, seats, you }: View): boolean {
  return !!yours?.isEstablished && isSeated({ seats, you }) && !seats[you ?? -1]?.vacant;
}

/** What the table does next. */
export default function Rematch({ children }: { children: ComponentChildren }): VNode {
  const { view, open, isShared, isOwn } = useSession();
  const { ask, error, isBusy } = useGameRequest();
  useResultSeen();
  const { next } = view;
  const mayAsk = !isShared && comesAlong(view);
  const wasAlone = mayAsk && !hasCompany(view) && !next;

  async function playOn(): Promise<void> {
    const answer = await ask<{ link: string }>("/rematch");
    if (isOwn) goToSeat(answer);
    else await goOnAsGuest(view.id, answer);
  }

  function choices(): VNode {
    if (next) {
      const label = text.goToNext({ title: TITLES[next.game] });
      if (mayAsk)
        return (
          <Button aria-busy={isBusy} onClick={playOn}>
            {label}
          </Button>
        );
      const groupLink = linkTo(location.origin, { id: next.id, secret: next.groupSecret });
      const watch = (): void => remember(KEYS.isWatching(next.id), !view.yours || isShared || null);
      return (
        <a class="button" href={groupLink} onClick={watch}>
          {label}
        </a>
      );
    }
    return (
      <>
        {wasAlone || !mayAsk || !isOwn ? (
          <a class={wasAlone ? "button gold" : "button plain"} href="/">
            {wasAlone ? text.withFriends() : text.newGame()}
          </a>
        ) : (
          <Button look="plain" onClick={() => goTo(`/next/${view.id}`)}>
            {text.somethingElse()}
          </Button>
        )}
        {mayAsk && view.yours?.mayPlayAgain && (
          <Button look={wasAlone ? "plain" : "main"} aria-busy={isBusy} onClick={playOn}>
            {isBusy ? text.dealing() : text.playAgain()}
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <ErrorNote text={error} />
      {wasAlone && <p class="centre small">{text.friendsAreFunnier()}</p>}
      {next && (
        <p class="centre small" role="status">
          {text.startedNext({
            ...whoIs(view, next.startedBy),
            title: TITLES[next.game],
            isCrowded: next.isCrowded,
          })}
        </p>
      )}
      <Answers about={!next}>{choices()}</Answers>
      <div class="links">
        <Button look="link" onClick={() => open("replay")}>
          {view.isEndless ? text.album() : text.replay()}
        </Button>
        {children}
      </div>
    </>
  );
}
