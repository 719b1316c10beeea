import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/table";
import type { View } from "../../shared/api/answers.ts";
import { type Link, linkTo } from "../../shared/api/link.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { callGame, onWake, type RequestError } from "../client/api.ts";
import { forgetGame, gamesPlayedHere } from "../client/games-here.ts";
import { KEYS, type Summary } from "../client/keys.ts";
import { follow, rememberView } from "../client/live.ts";
import { linkToNext } from "../client/next-game.ts";
import { recall, remember } from "../client/storage.ts";
import { attentionLabel, fewNamesOf, isSeated, rivalsOf } from "./people/people.ts";
import { rememberSummary, URGENCY } from "./summary.ts";

/** With neither a view nor an error, it has yet to answer. */
type Answered = { view?: View; error?: RequestError };
export type MyGame = Answered & { link: Link; summary: Summary | null };

// Each one costs a request, so a long history is cut off.
const MOST_LISTED = 20;

const isFinished = ({ id }: Link): boolean => !!recall(KEYS.finished(id));

function urgencyOf({ link, summary }: MyGame): number {
  return summary?.urgency ?? (isFinished(link) ? URGENCY.over : URGENCY.running);
}

/** Finds the seat in a finished game's rematch. Only once, so that one that is forgotten stays so. */
async function rememberRematch(link: Link, view: View): Promise<void> {
  if (!isSeated(view) || recall(KEYS.rematchFound(link.id))) return;
  const next = await linkToNext(link, view);
  if (!next) return;
  remember(KEYS.seat(next.id), next.secret);
  remember(KEYS.rematchFound(link.id), true);
}

/** Listens to a game that is being played, and asks another whenever the page is shown. */
function watch(link: Link, isLive: boolean, hear: (answer: Answered) => void): () => void {
  if (isLive) {
    return follow(link, {
      show: (view) => hear({ view }),
      change: ({ error, offline }) => hear({ error: error ?? offline }),
    });
  }
  async function ask(): Promise<void> {
    if (document.hidden) return;
    const { body: view, error } = await callGame<View>(link);
    hear({ view, error });
  }
  void ask();
  return onWake(ask);
}

/**
 * This browser's games, those that need you first: at once from memory, and then as each answers.
 * With `besides`, only others that are still being played.
 */
export function useMyGames(besides?: string): MyGame[] {
  const [answers, setAnswers] = useState<Record<string, Answered>>({});
  const [stops] = useState(() => new Map<string, () => void>());
  const games = gamesPlayedHere()
    .filter((link) => !besides || (link.id !== besides && !isFinished(link)))
    .map((link) => ({ link, summary: recall(KEYS.summary(link.id)), ...answers[link.id] }))
    .sort(
      (a, b) =>
        urgencyOf(a) - urgencyOf(b) || (b.summary?.createdAt ?? 0) - (a.summary?.createdAt ?? 0),
    )
    .slice(0, MOST_LISTED);

  async function hear(link: Link, answer: Answered): Promise<void> {
    const { view, error } = answer;
    if (error?.code === "no_such_game") forgetGame(link.id);
    if (error && !error.mayPass) remember(KEYS.lastSeen(link), null);
    if (view) {
      rememberSummary(view);
      rememberView(link, view);
    }
    if (view?.status === "over") remember(KEYS.finished(link.id), true);
    setAnswers((earlier) => ({ ...earlier, [link.id]: answer }));
    if (!view?.next) return;
    await rememberRematch(link, view);
    setAnswers((earlier) => ({ ...earlier }));
  }

  useEffect(() => {
    for (const { link } of games.filter(({ link }) => !stops.has(link.id))) {
      const isLive = !besides && !isFinished(link);
      stops.set(
        link.id,
        watch(link, isLive, (answer) => hear(link, answer)),
      );
    }
  });
  useEffect(
    () => () => {
      for (const stop of stops.values()) stop();
    },
    [],
  );
  return games;
}

export default function NextGame({ view }: { view: View }): VNode | null {
  const next = useMyGames(view.id).find((game) => game.view && attentionLabel(game.view));
  if (!next?.view) return null;
  return (
    <a class="link" href={linkTo(location.origin, next.link)}>
      {text.nextGame({
        title: TITLES[next.view.game],
        names: fewNamesOf(next.view, rivalsOf(next.view)),
      })}
    </a>
  );
}
