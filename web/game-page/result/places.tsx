import type { VNode } from "preact";
import gameText from "#text/page/game";
import text from "#text/page/table";
import type { View } from "../../../shared/api/answers.ts";
import { sameItems } from "../../../shared/base/lists.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { fewNamesOf, nameOf } from "../people/people.ts";
import "./places.css";

export type Place = NonNullable<View["ranking"]>["places"][number];

export function resultTitle(view: View): string {
  const { winners } = view;
  if (winners.length === 0) return gameText.ended();
  if (sameItems(winners, [view.you])) return gameText.youWin();
  return gameText.wins({ names: fewNamesOf(view, winners), count: winners.length });
}

export function scoreLabel({ place, score }: Place): string {
  return place === null ? text.leftWith({ score }) : score;
}

/** The game's own ranking, or some of it. */
export function Places({ view, places }: { view: View; places: Place[] }): VNode {
  return (
    <ol class="cluster places" aria-label={text.places()}>
      {places.map((one) => (
        <li key={one.seat} class={view.winners.includes(one.seat) ? "winner" : ""}>
          <b class="place">{one.place ?? "–"}</b>
          <Avatar seats={view.seats} seat={one.seat} />
          <b translate={false}>{nameOf(view, one.seat)}</b>
          <span>{scoreLabel(one)}</span>
        </li>
      ))}
    </ol>
  );
}
