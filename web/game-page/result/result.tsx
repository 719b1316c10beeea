import type { ComponentChildren, VNode } from "preact";
import gameText from "#text/page/game";
import text from "#text/page/table";
import type { View } from "../../../shared/api/answers.ts";
import { at, sameItems } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { Avatar, Avatars } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { fewNamesOf, nameOf, roleOf } from "../people/people.ts";
import { Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import type { Award } from "./awards.ts";
import "./result.css";

type Props = {
  hint?: string;
  places: { seat: Seat; score: string }[];
  awards: Award[];
  foot: ComponentChildren;
};

/** The menu has everyone's score. */
const MOST_PLACES = 8;

export function resultTitle(view: View): string {
  const { winners } = view;
  if (winners.length === 0) return gameText.ended();
  if (sameItems(winners, [view.you])) return gameText.youWin();
  return gameText.wins({ names: fewNamesOf(view, winners), count: winners.length });
}

function seriesOf(view: View): string | null {
  const { games, wins } = view.series;
  if (games < 2) return null;
  const scores = [...wins.keys()]
    .filter((seat) => roleOf(view, seat) !== "juror")
    .sort((a, b) => at(wins, b) - at(wins, a))
    .slice(0, MOST_PLACES)
    .map((seat) => `${nameOf(view, seat)} ${wins[seat]}`);
  return text.series({ games, scores: scores.join(", ") });
}

/** How a game ended: the winners large, everyone's score, and the awards. */
export function Result({ hint, places, awards, foot }: Props): VNode {
  const { view } = useSession();
  const { winners } = view;
  return (
    <Screen
      name="result"
      title={resultTitle(view)}
      hint={[
        winners.length ? hint : text.nobodyWon(),
        roleOf(view) === "gone" && text.youWereOut(),
        seriesOf(view),
      ]
        .filter(Boolean)
        .join(" ")}
      foot={foot}
    >
      <div class="felt scene">
        {winners.length > 0 && <Avatars seats={view.seats} shown={winners} look="winners" />}
        <ol class="cluster places" aria-label={text.places()}>
          {places
            .filter(({ seat }, place) => place < MOST_PLACES || seat === view.you)
            .map(({ seat, score }) => (
              <li key={seat} class={winners.includes(seat) ? "winner" : ""}>
                <Avatar seats={view.seats} seat={seat} />
                <b translate={false}>{nameOf(view, seat)}</b>
                <span>{score}</span>
              </li>
            ))}
        </ol>
        {winners.length > 0 && <Confetti />}
      </div>
      {awards.length > 0 && (
        <ul class="awards" aria-label={text.awards()}>
          {awards.map(({ picture, title, detail, seat }) => (
            <li key={title}>
              <i aria-hidden="true">{picture}</i>
              <p>
                <b>{text.awardTo({ title, who: nameOf(view, seat) })}</b>
                <span dir="auto">{detail}</span>
              </p>
              <Avatar seats={view.seats} seat={seat} />
            </li>
          ))}
        </ul>
      )}
    </Screen>
  );
}
