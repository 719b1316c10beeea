import { useEffect, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { callGame, isRefused } from "../client/api.ts";
import { KEYS } from "../client/keys.ts";
import { forgetGame, gamesPlayedHere, recall, remember } from "../client/storage.ts";
import { attentionLabel } from "./screen.ts";

export type MyGame = { link: Link; view: View };

// Each one costs a request, so a long history is cut off.
const MOST_FETCHED = 20;

const isFinished = ({ id }: Link): boolean => !!recall(KEYS.finished(id));

function urgency({ view }: MyGame): number {
  if (attentionLabel(view)) return view.deadline ?? 1e14;
  return view.status === "over" ? 3e14 : 2e14;
}

async function fetchGame(link: Link): Promise<MyGame[]> {
  const view = await callGame<View>(link);
  if (isRefused(view) && view.error.code === "no_such_game") forgetGame(link.id);
  if (!view || isRefused(view)) return [];
  if (view.status === "over") remember(KEYS.finished(link.id), true);
  return [{ link, view }];
}

/** This browser's games, those that need you first. With `besides`, only others still being played. */
export function useMyGames(besides?: string): MyGame[] {
  const [games, setGames] = useState<MyGame[]>([]);
  useEffect(() => {
    const all = gamesPlayedHere();
    const playing = all.filter((link) => link.id !== besides && !isFinished(link));
    const links = [...playing, ...(besides ? [] : all.filter(isFinished))].slice(0, MOST_FETCHED);
    void Promise.all(links.map(fetchGame)).then((found) =>
      setGames(found.flat().sort((a, b) => urgency(a) - urgency(b))),
    );
  }, [besides]);
  return games;
}
