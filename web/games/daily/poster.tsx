// A week's poster, on a screen and as it goes to a chat.

import type { VNode } from "preact";
import todayText from "#text/page/daily";
import text from "#text/page/daily-later";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Shareable } from "../../game-page/contract.ts";
import { fewNamesOf, nameOf } from "../../game-page/people/people.ts";
import { COLOURS } from "../../game-page/share/poster.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { ReadOut } from "../entries/slides.tsx";
import { picturesIn, said } from "../nouns/cards.tsx";
import { JokeLine } from "../nouns/joke-line.tsx";
import { shareableJoke } from "../nouns/posters.ts";
import type { DailyView, Week } from "./types.ts";
import "../../game-page/result/places.css";
import "./poster.css";

const MOST_SCORES = 6;

/** The table as it was in a week. A seat that has changed hands since has lost its face. */
export function asItWas(view: DailyView, names: string[]): DailyView {
  const seats = view.seats.map((seat, index) => {
    const name = names[index] ?? seat.name;
    return name === seat.name ? seat : { ...seat, name, face: "🥒" };
  });
  return { ...view, seats };
}

export function titleOf(view: DailyView, { team, champions }: Week): string {
  if (team) return text.teamScore(team);
  return text.champions({ count: champions.length, names: fewNamesOf(view, champions) });
}

function captionOf({ week, streak }: Week): string {
  const running = streak > 0 && `🔥 ${todayText.streak({ days: streak })}`;
  return [text.week({ week }), running].filter(Boolean).join(" · ");
}

function bestOf({ team, week }: Week): string | null {
  if (!team || week === 1 || team.best === 0) return null;
  return team.right === team.best ? text.bestYet() : text.toBeat(team);
}

function winnersOf({ team, champions, scores }: Week): Seat[] {
  return team ? scores.map(({ seat }) => seat) : champions.slice(0, MOST_SCORES);
}

type Scored = { seat: Seat; score: number };

export function Scores({ view, scores }: { view: DailyView; scores: Scored[] }): VNode {
  return (
    <ul class="cluster week-scores" translate={false}>
      {scores.slice(0, MOST_SCORES).map(({ seat, score }) => (
        <li key={seat}>
          <i aria-hidden="true">{view.seats[seat]?.face}</i> {nameOf(view, seat)} <b>{score}</b>
        </li>
      ))}
    </ul>
  );
}

type Props = { view: DailyView; week: Week; hasTitle?: boolean };

export function PosterScene({ view, week, hasTitle }: Props): VNode {
  const { team, scores, rows, best } = week;
  const faces = winnersOf(week);
  const byline = best && (
    <span class="signed">{text.bestJoke({ who: nameOf(view, best.seat) })}</span>
  );
  return (
    <div class="felt round week">
      <p class="pill">{captionOf(week)}</p>
      {faces.length > 0 && <Avatars seats={view.seats} shown={faces} look="winners" />}
      {hasTitle && <h2>{titleOf(view, week)}</h2>}
      {bestOf(week) && <p>{bestOf(week)}</p>}
      <ReadOut deck={{ table: week }} rows={rows} />
      {best && (
        <ul class="jokes">
          <JokeLine joke={best.joke} note={byline} />
        </ul>
      )}
      {!team && <Scores view={view} scores={scores} />}
    </div>
  );
}

export function shareablePoster(view: DailyView, week: Week): Shareable {
  const { team, scores, rows, best } = week;
  const title = titleOf(view, week);
  const joke = best && shareableJoke(view, best.joke, best.seat, 3);
  const pictures = (row: Week["rows"][number]): string =>
    row.map(({ card }) => picturesIn({ table: week }, card)[0]).join("");
  const faces = winnersOf(week).map((seat) => view.seats[seat]?.face);
  const points = scores
    .slice(0, MOST_SCORES)
    .map(({ seat, score }) => `${nameOf(view, seat)}\u00a0${score}`);
  return {
    lines: [
      captionOf(week),
      title,
      ...rows.map((row) => `${pictures(row)} ${said(row)}`.trim()),
      ...(joke?.lines ?? []),
    ],
    draw(poster) {
      poster.paragraph(captionOf(week), { size: 44, colour: COLOURS.gold });
      poster.paragraph(faces.join(""), { size: 130, isPicture: true });
      poster.paragraph(title, { size: 84, weight: 800 });
      if (!team) poster.paragraph(points.join(" · "), { size: 42, weight: 600 });
      for (const row of rows) {
        poster.paragraph(pictures(row), { size: Math.min(110, 720 / row.length), isPicture: true });
        poster.paragraph(said(row), { size: 52 });
      }
      if (joke) poster.paragraph(text.bestOfTheWeek(), { size: 44, colour: COLOURS.gold });
      joke?.draw(poster);
    },
  };
}
