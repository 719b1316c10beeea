import text from "#text/page/pickle";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { cardLabel } from "../../client/nouns.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { whoIs } from "../../game-page/people/people.ts";
import { lazy } from "../../ui/lazy.tsx";
import { goal, RoundRow, wonRowOf } from "./rows.tsx";
import type { EventOf } from "./types.ts";

type Turn = EventOf<"play" | "exchange" | "timeout">;
type PickleScreen = Required<GameScreens<Pickle>>;

const outcomes = (): Promise<typeof import("./outcomes.tsx")> => import("./outcomes.tsx");
export const Outcome = lazy(async () => ({ default: (await outcomes()).Outcome }));
const Actions = lazy(async () => ({ default: (await outcomes()).Actions }));
const Missed = lazy(async () => ({ default: (await outcomes()).Missed }));

export const highlightOf: PickleScreen["highlightOf"] = (event, view) => {
  const { round } = view.table;
  if (event.type === "round" && view.options.tryOut && round) {
    const picture = <RoundRow view={view} row={round.row} />;
    return { title: text.roundTitle({ isYours: false }), hint: text.firstRound(), picture };
  }
  const picture = <Outcome key={event.n} view={view} event={event} />;
  const actions = <Actions view={view} event={event} />;
  const row = wonRowOf(view, event);
  if (row) {
    const hint = view.status === "playing" ? goal(view) : undefined;
    return { title: text.tookRow(whoIs(view, row.seat)), hint, picture, actions };
  }
  if (event.type !== "stands" && event.type !== "falls") return null;
  const about = { ...whoIs(view, event.seat), card: cardLabel(event.card) };
  const title = text.verdict({ ...about, stays: event.type === "stands" });
  return { title, hint: event.text, picture, actions };
};

/** A card that has had its verdict, or is about to be judged, has a screen of its own. */
export const catchUp: PickleScreen["catchUp"] = (events, view) => {
  const inGame = events.filter(({ source }) => source === "game");
  const hasVerdict = (play: number): boolean =>
    inGame.some((event) => "how" in event && event.play === play);
  const missed = inGame.filter((event): event is Turn => {
    if (event.type === "timeout") return true;
    if (event.type === "exchange") return event.seat !== view.you;
    if (event.type !== "play" || hasVerdict(event.play)) return false;
    return event.seat === view.you ? !!event.wasReady : event.play !== view.table.open?.play;
  });
  return missed.length > 0 ? <Missed view={view} missed={missed} /> : null;
};
