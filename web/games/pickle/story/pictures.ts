import text from "#text/page/story";
import type { LogEntry } from "../../../../shared/api/answers.ts";
import { colourOf } from "../../../../shared/base/colours.ts";
import { at } from "../../../../shared/base/lists.ts";
import type { Seat } from "../../../../shared/base/seats.ts";
import { isOnlooker } from "../../../../shared/base/seats.ts";
import type { WonRow } from "../../../../shared/games/pickle/state.ts";
import { cardLabel } from "../../../client/nouns.ts";
import { nameOf, namesOf } from "../../../game-page/people/people.ts";
import { picturesIn, said } from "../../nouns/cards.tsx";
import type { PickleView } from "../types.ts";
import { bestRow, biggestLaugh } from "./awards.ts";
import { type Box, COLOURS, MARGIN, Poster, WIDTH } from "./poster.ts";

const LABEL_HEIGHT = 112;
const INSET = 28;
const PADDING = 30;

type Standing = { seat: Seat; rows: number; isWinner: boolean };

/** The winners first, then by rows. Jurors hold no cards, and have no place. */
export function rankingOf({ table, winners, seats }: PickleView): Standing[] {
  return table.won
    .map((rows, seat) => ({ seat, rows, isWinner: winners.includes(seat) }))
    .filter(({ seat }) => !isOnlooker(seats[seat]?.role))
    .sort((a, b) => Number(b.isWinner) - Number(a.isWinner) || b.rows - a.rows);
}

type Label = { name: string; note: string; seat: Seat | null; isBest: boolean };

/** A card with a name at its top left, and a note and its player's face at its top right. */
function labelledCard(
  poster: Poster,
  view: PickleView,
  box: Box,
  { name, note, seat, isBest }: Label,
): void {
  const inner = box.width - 2 * PADDING;
  const line = { x: box.x + PADDING, y: box.y + LABEL_HEIGHT / 2 + 2, width: inner * 0.62 };
  poster.card(
    box,
    isBest ? COLOURS.gold : COLOURS.card,
    seat === null ? COLOURS.edge : colourOf(view.seats, seat),
  );
  poster.line(name, line, { size: 56, colour: COLOURS.ink });
  if (seat === null) return;
  const right = { ...line, x: line.x + inner * 0.64, width: inner * 0.36 - 84 };
  poster.line(note, right, { size: 34, weight: 600, align: "right", colour: COLOURS.ink });
  poster.disc(at(view.seats, seat).face, line.x + inner - 34, line.y, colourOf(view.seats, seat));
}

/** Draws a row as boxes inside boxes, and returns where it ends. */
function nest(poster: Poster, view: PickleView, row: WonRow, top: number): number {
  const height = row.cards.length * (LABEL_HEIGHT + INSET) - INSET;
  const best = row.cards.findLast(({ by }) => by === row.seat);
  for (const [depth, placed] of [...row.cards].reverse().entries()) {
    const { card, by } = placed;
    const box = {
      x: MARGIN + depth * INSET * Math.min(1, 5 / row.cards.length),
      y: top + depth * LABEL_HEIGHT,
      height: height - depth * (LABEL_HEIGHT + INSET),
    };
    const name = `${picturesIn(view, card).join("")} ${cardLabel(card)}`.trim();
    const note = by === null ? "" : nameOf(view, by);
    labelledCard(
      poster,
      view,
      { ...box, width: WIDTH - 2 * box.x },
      { name, note, seat: by, isBest: placed === best },
    );
  }
  return top + height;
}

export function rowPicture(view: PickleView, row: WonRow): Promise<File | null> {
  const poster = new Poster();
  const heading = text.tookRow({ who: nameOf(view, row.seat) });
  const above = poster.paragraph(heading, MARGIN, { size: 44, colour: COLOURS.gold });
  const top = poster.paragraph(`${said(row.cards)}.`, above + 16, { size: 66, weight: 800 }) + 44;
  const number = view.table.wonRows.indexOf(row) + 1;
  return poster.finish(nest(poster, view, row, top), `in-a-pickle-row-${number}.png`);
}

export function resultHeading(view: PickleView): string {
  const { winners } = view;
  return text.won({ count: winners.length, names: namesOf(view, winners) });
}

/** The scores, the best row and the best joke. */
export function resultPicture(view: PickleView, log: LogEntry[]): Promise<File | null> {
  const poster = new Poster();
  let y = poster.paragraph(resultHeading(view), MARGIN, { size: 88, weight: 800 }) + 16;
  for (const { seat, rows, isWinner } of rankingOf(view)) {
    const box = { x: MARGIN, y: y + 28, width: WIDTH - 2 * MARGIN, height: LABEL_HEIGHT };
    labelledCard(poster, view, box, {
      name: nameOf(view, seat),
      note: text.rows({ rows }),
      seat,
      isBest: isWinner,
    });
    y = box.y + box.height;
  }
  const title = { size: 40, colour: COLOURS.gold };
  const row = bestRow(view.table.wonRows, log);
  if (row) y = nest(poster, view, row, poster.paragraph(text.bestRow(), y + 56, title) + 20);
  const joke = biggestLaugh(log);
  if (joke) {
    y = poster.paragraph(text.bestJoke({ who: nameOf(view, joke.seat) }), y + 64, title);
    y = poster.paragraph(joke.detail, y + 12, { size: 48 });
  }
  return poster.finish(y, "in-a-pickle-result.png");
}
