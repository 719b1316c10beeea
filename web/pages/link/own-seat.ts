import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { language } from "#grammar";
import type { View } from "../../../shared/api/answers.ts";
import type { Link } from "../../../shared/api/link.ts";
import type { GameName } from "../../../shared/games/titles.ts";
import { callGame } from "../../client/api.ts";
import { rememberSeat } from "../../client/games-here.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, remember } from "../../client/storage.ts";
import { rememberSummary } from "../../game-page/summary.ts";
import { GAMES } from "../../games/list.ts";

/** It waits until the game itself has loaded. */
async function renewPush(link: Link, game: GameName): Promise<void> {
  await GAMES[game].screens();
  await (await import("../../client/push.ts")).renewPush(link);
}

/**
 * Settles the language as a seat is opened. False while the page may yet load again in another,
 * since whatever it showed meanwhile would count as seen.
 */
function useSeatLanguage(link: Link, view?: View, landOn?: string): boolean {
  const [isSettled, setIsSettled] = useState(false);
  const yours = view?.yours;
  const differs = yours?.language !== language;
  useLayoutEffect(() => {
    if (!yours) return;
    if (!differs && !recall(KEYS.language)) return setIsSettled(true);
    // After the game's own code, which comes first on a slow line.
    GAMES[view.game]
      .screens()
      .then(() => import("../../client/language.ts"))
      .then(({ agreeOnLanguage }) => setIsSettled(!agreeOnLanguage(link, yours, landOn)))
      .catch(() => setIsSettled(true));
  }, [view?.you]);
  return isSettled || !differs || !yours?.isLanguageChosen;
}

/** Does all that opening this browser's own seat calls for. False until the page can be shown. */
export function useOwnSeat(link: Link, view?: View, landOn?: string): boolean {
  useLayoutEffect(() => {
    if (!view?.yours) return;
    rememberSeat(link);
    // A request that this browser left open would only puzzle the table now.
    const key = recall(KEYS.asking(link.id))?.key;
    if (key) void callGame(link, "/back", { key }, "DELETE");
    remember(KEYS.asking(link.id), null);
    if (landOn === "link") remember(KEYS.wasLetIn(link.id), true);
    if (view.yours.isLinkAwaited) void callGame(link, "/seen", {});
    if (view.yours.notices !== "off" && "PushManager" in window)
      renewPush(link, view.game).catch(() => {});
  }, [view?.you]);
  useEffect(() => void (view?.yours && rememberSummary(view)), [view]);
  return useSeatLanguage(link, view, landOn);
}
