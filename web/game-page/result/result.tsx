import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/table";
import type { View } from "../../../shared/api/answers.ts";
import { at } from "../../../shared/base/lists.ts";
import { Avatar, Avatars } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Button } from "../../ui/controls.tsx";
import type { Shareable } from "../contract.ts";
import { fewNamesOf, hasCompany, nameOf, namesOf, roleOf } from "../people/people.ts";
import { Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import { LABEL_HEIGHT, MARGIN, WIDTH } from "../share/poster.ts";
import { ShareIt } from "../share/share-it.tsx";
import type { Award } from "./awards.ts";
import { type Place, Places, resultTitle, scoreLabel } from "./places.tsx";
import "./result.css";

type Props = {
  awards: Award[];
  /** The game's best joke, which is shared with the result. */
  joke?: Shareable;
  /** A button beside the one that shares. */
  more?: ComponentChildren;
  children: ComponentChildren;
};

const MOST_PLACES = 6;

/** Those who tie are in or out together. */
function leading(places: Place[]): Place[] {
  if (places.length <= MOST_PLACES + 2) return places;
  const firstOut = at(places, MOST_PLACES).place ?? Infinity;
  return places.filter(({ place }) => place !== null && (place < firstOut || place === 1));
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

function shareableOf(view: View, joke?: Shareable): Shareable {
  const { winners, ranking } = view;
  const isAlone = !hasCompany(view);
  const heading = isAlone
    ? text.againstBots({ hasWon: winners.includes(view.you ?? -1) })
    : text.won({ count: winners.length, names: fewNamesOf(view, winners) });
  const places = isAlone ? [] : leading(ranking?.places ?? []);
  return {
    lines: [heading, ...(joke?.lines ?? [])],
    draw(poster) {
      poster.paragraph(heading, { size: 88, weight: 800 });
      if (ranking?.reason) poster.paragraph(ranking.reason, { size: 40, weight: 600 });
      for (const one of places) {
        const { seat, place } = one;
        const name = [place, nameOf(view, seat)].filter(Boolean).join(". ");
        poster.labelledCard(
          { x: MARGIN, y: poster.y, width: WIDTH - 2 * MARGIN, height: LABEL_HEIGHT },
          { name, note: scoreLabel(one), seat, isBest: winners.includes(seat) },
        );
        poster.y += LABEL_HEIGHT + 28;
      }
      poster.y += 24;
      joke?.draw(poster);
    },
  };
}

/** A tie names all who share it, and what each did is a tap away. */
function AwardLine({ view, picture, title, earned }: Award & { view: View }): VNode {
  const seats = [...new Set(earned.map(({ seat }) => seat))];
  const heading = text.awardTo({ title, who: namesOf(view, seats) });
  const details = earned.map(({ seat, detail }) => (
    <b key={detail} dir="auto">
      {seats.length > 1 && <Avatar seats={view.seats} seat={seat} />} {detail}
    </b>
  ));
  return (
    <li>
      <i aria-hidden="true">{picture}</i>
      {earned.length > 1 ? (
        <details>
          <summary>
            {heading} <b>{text.tied({ count: earned.length })}</b>
          </summary>
          <p>{details}</p>
        </details>
      ) : (
        <p>
          {heading} {details}
        </p>
      )}
    </li>
  );
}

/** How a game ended: the winners large, the ranking, and the awards. */
export function Result({ awards, joke, more, children }: Props): VNode {
  const { view } = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const { winners, ranking } = view;
  const all = ranking?.places ?? [];
  const first = leading(all);
  const places = all.filter((one) => showsAll || first.includes(one) || one.seat === view.you);
  const hints = [
    ranking?.reason ?? text.nobodyWon(),
    roleOf(view) === "gone" && text.youWereOut(),
    seriesOf(view),
  ];
  const foot = (
    <>
      <div class="buttons even">
        {more}
        <ShareIt {...shareableOf(view, joke)} />
      </div>
      {children}
    </>
  );
  return (
    <Screen
      name="result"
      title={resultTitle(view)}
      hint={hints.filter(Boolean).join(" ")}
      foot={foot}
      mayBeLong
    >
      <div class="felt scene">
        {winners.length > 0 && <Avatars seats={view.seats} shown={winners} look="winners" />}
        <Places view={view} places={places} />
        {places.length < all.length && (
          <Button look="link" onClick={() => setShowsAll(true)}>
            {text.allPlaces({ count: all.length })}
          </Button>
        )}
        {winners.length > 0 && <Confetti />}
      </div>
      {awards.length > 0 && (
        <ul class="awards" aria-label={text.awards()}>
          {awards.map((one) => (
            <AwardLine key={one.title} view={view} {...one} />
          ))}
        </ul>
      )}
    </Screen>
  );
}
