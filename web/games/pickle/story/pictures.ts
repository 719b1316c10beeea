import { grammar } from "#grammar";
import type { Seat } from "../../../../shared/base/seats.ts";
import type { WonRow } from "../../../../shared/games/pickle/state.ts";
import { capital } from "../../../../shared/text/formatters.ts";
import { realName } from "../../../game-page/screen.ts";
import { counted, listOf } from "../../../ui/english.ts";
import type { PickleView } from "../types.ts";
import { type Box, COLOURS, MARGIN, Poster, WIDTH } from "./poster.ts";

const LABEL_HEIGHT = 104;
const INSET = 24;
const PADDING = 32;

type Standing = { seat: Seat; rows: number; isWinner: boolean };

/** The winners first, then by rows. Jurors hold no cards, and have no place. */
export function rankingOf({ table, winners }: PickleView): Standing[] {
  return table.won
    .map((rows, seat) => ({ seat, rows, isWinner: winners.includes(seat) }))
    .filter(({ seat }) => !table.jurors.includes(seat))
    .sort((a, b) => Number(b.isWinner) - Number(a.isWinner) || b.rows - a.rows);
}

function told({ cards }: WonRow): string {
  return `${capital(grammar.phrase(cards))}.`;
}

/** A card with a name at its top left and a note at its top right. */
function labelledCard(poster: Poster, box: Box, colour: string, name: string, note: string): void {
  const inner = box.width - 2 * PADDING;
  const line = { x: box.x + PADDING, y: box.y + LABEL_HEIGHT / 2 + 2, width: inner * 0.66 };
  const aside = { ...line, x: line.x + inner * 0.7, width: inner * 0.3 };
  poster.card(box, colour);
  poster.line(name, line, { size: 54 });
  poster.line(note, aside, { size: 34, weight: 500, align: "right" });
}

/** The row as boxes inside boxes, each with who played it. */
export function rowPicture(view: PickleView, row: WonRow): HTMLCanvasElement {
  const poster = new Poster();
  const heading = `${realName(view, row.seat)} took the row`;
  const above = poster.paragraph(heading, MARGIN, { size: 40, colour: COLOURS.green });
  const top = poster.paragraph(told(row), above + 16, { size: 66, weight: 800 }) + 44;
  const height = row.cards.length * (LABEL_HEIGHT + INSET) - INSET;
  for (const [depth, { card, by }] of [...row.cards].reverse().entries()) {
    const box = {
      x: MARGIN + depth * INSET,
      y: top + depth * LABEL_HEIGHT,
      width: WIDTH - 2 * (MARGIN + depth * INSET),
      height: height - depth * (LABEL_HEIGHT + INSET),
    };
    const colour = depth % 2 ? COLOURS.card : COLOURS.paleGreen;
    const player = by === null ? "dealt" : realName(view, by);
    labelledCard(poster, box, depth ? colour : COLOURS.gold, card, player);
  }
  return poster.finish(top + height);
}

export function resultHeading(view: PickleView): string {
  if (view.winners.length === 0) return "Nobody won";
  const winners = listOf(view.winners.map((seat) => realName(view, seat)));
  return `${winners} ${view.winners.length > 1 ? "shared the win" : "won"}!`;
}

/** The scores, and the last row to be won. */
export function resultPicture(view: PickleView): HTMLCanvasElement {
  const poster = new Poster();
  let y = poster.paragraph(resultHeading(view), MARGIN, { size: 88, weight: 800 }) + 16;
  for (const { seat, rows, isWinner } of rankingOf(view)) {
    const box = { x: MARGIN, y: y + 28, width: WIDTH - 2 * MARGIN, height: LABEL_HEIGHT };
    const colour = isWinner ? COLOURS.gold : COLOURS.card;
    labelledCard(poster, box, colour, realName(view, seat), counted(rows, "row"));
    y = box.y + box.height;
  }
  const last = view.table.wonRows.at(-1);
  if (last) {
    y = poster.paragraph("The last row", y + 56, { size: 34, colour: COLOURS.green });
    y = poster.paragraph(told(last), y + 8, { size: 48, weight: 600 });
  }
  return poster.finish(y);
}
