import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/daily-later";
import type { AlbumPage } from "../../../shared/api/answers.ts";
import type { Event } from "../../../shared/games/daily/events.ts";
import { weekOf } from "../../../shared/games/daily/numbers.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useGameRequest, useSession } from "../../game-page/session.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { ReadOut } from "../entries/slides.tsx";
import { asItWas, PosterScene, Scores, shareablePoster } from "./poster.tsx";
import type { DailyView } from "./types.ts";

type Page = AlbumPage<Event & { type: "week" }>;

function SoFar({ view }: { view: DailyView }): VNode {
  const { step, placed, scores, poster } = view.table;
  // On a week's first day the scores are still the last week's.
  const isOwnScore = (poster?.week ?? 0) + 1 === weekOf(step);
  const leaders = scores
    .map((score, seat) => ({ seat, score }))
    .filter(({ score }) => isOwnScore && score > 0)
    .sort((a, b) => b.score - a.score);
  return (
    <div class="felt week">
      <p class="pill">{text.soFar({ week: weekOf(step) })}</p>
      <ReadOut deck={view} rows={placed} />
      {leaders.length > 0 && <Scores view={view} scores={leaders} />}
    </div>
  );
}

/** This week so far, and then every poster, newest first. */
export default function Album(): VNode {
  const session = useSession();
  const view = session.view as DailyView;
  const { ask, error, isBusy } = useGameRequest();
  const [album, setAlbum] = useState<Page>();
  const close = (): void => session.open(null);
  useBackButton(close);

  async function fetchFrom(from?: number): Promise<void> {
    const page = await ask<Page>(from ? `/album?from=${from}` : "/album", {}, "GET");
    const before = (from && album?.events) || [];
    if (page) setAlbum({ events: [...before, ...page.events], next: page.next });
  }
  useEffect(() => void fetchFrom(), [view.table.poster?.week]);

  const next = album?.next;
  const foot = (
    <>
      <ErrorNote text={error} />
      <Answers>
        <Button onClick={close}>{text.backToGame()}</Button>
      </Answers>
    </>
  );
  return (
    <Screen
      name="album"
      title={text.album()}
      hint={
        view.table.poster || view.status === "over"
          ? text.rowsGrow()
          : `${text.rowsGrow()} ${text.noPosterYet()}`
      }
      foot={foot}
      untimed
      mayBeLong
    >
      <SoFar view={view} />
      {album?.events.map((week) => {
        const then = asItWas(view, week.names);
        return (
          <article key={week.n} class="stack tight">
            <PosterScene view={then} week={week} hasTitle />
            <ShareIt {...shareablePoster(then, week)}>{text.sendWeek(week)}</ShareIt>
          </article>
        );
      })}
      {next && (
        <Button look="plain" aria-busy={isBusy} onClick={() => fetchFrom(next)}>
          {text.earlierWeeks()}
        </Button>
      )}
    </Screen>
  );
}
