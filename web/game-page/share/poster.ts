import type { View } from "../../../shared/api/answers.ts";
import { colourOf } from "../../../shared/base/colours.ts";
import type { Seat } from "../../../shared/base/seats.ts";

export const COLOURS = {
  felt: "#1d6040",
  feltEdge: "#12452d",
  card: "#fffdf6",
  against: "#fbe1d8",
  ink: "#1e2a17",
  edge: "#8b9378",
  gold: "#ffcb33",
  white: "#fff",
};

export const WIDTH = 1080;
export const MARGIN = 64;
export const LABEL_HEIGHT = 112;
const PADDING = 30;
const RADIUS = 34;
const LEADING = 1.2;
/** Some text fonts have faces of their own, without colour. */
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"';

type Box = { x: number; y: number; width: number; height: number };
type Style = {
  size: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
  isPicture?: boolean;
};
type Label = { name: string; note: string; seat: Seat | null; isBest: boolean };

/** A picture of fixed width, filled from the top. It is painted at the end, once its height is known. */
export class Poster {
  /** Where the next thing goes. */
  y = MARGIN;
  readonly view: View;
  #canvas = document.createElement("canvas");
  #pen = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
  #strokes: (() => void)[] = [];

  constructor(view: View) {
    this.view = view;
  }

  #use({ size, weight = 750, colour = COLOURS.white, align = "center", isPicture }: Style): void {
    this.#pen.font = `${weight} ${size}px ${isPicture ? EMOJI_FONTS : "system-ui"}, sans-serif`;
    Object.assign(this.#pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  }

  #widthOf(text: string, style: Style): number {
    this.#use(style);
    return this.#pen.measureText(text).width;
  }

  /** One line centred on `y`, made smaller if it is wider than `width`. */
  line(text: string, x: number, y: number, style: Style, width = WIDTH - 2 * MARGIN): void {
    const size = style.size * Math.max(0.5, Math.min(1, width / this.#widthOf(text, style)));
    this.#strokes.push(() => {
      this.#use({ ...style, size });
      this.#pen.fillText(text, x, y, width);
    });
  }

  #wrapped(text: string, style: Style, width: number): string[] {
    const lines: string[] = [];
    const fits = (line: string): boolean => this.#widthOf(line, style) <= width;
    // Some languages have no spaces, so what is too long for a line breaks anywhere.
    const pieces = text.split(/\s+/).flatMap((word) => (fits(word) ? ` ${word}` : [" ", ...word]));
    for (const piece of pieces) {
      const longer = `${lines.at(-1)}${piece}`;
      if (lines.length > 0 && fits(longer)) lines.splice(-1, 1, longer);
      else lines.push(piece.trimStart());
    }
    return lines;
  }

  #lines(lines: string[], style: Style): void {
    for (const line of lines) {
      this.line(line, WIDTH / 2, this.y + (style.size * LEADING) / 2, style);
      this.y += style.size * LEADING;
    }
  }

  paragraph(text: string, style: Style): void {
    this.#lines(this.#wrapped(text, style, WIDTH - 2 * MARGIN), style);
    this.y += 24;
  }

  /** What someone said, on a card of its own. */
  bubble(text: string, size: number, fill = COLOURS.card): void {
    const style = { size, weight: 800, colour: COLOURS.ink };
    const lines = this.#wrapped(text, style, WIDTH - 2 * (MARGIN + PADDING));
    const width = Math.max(...lines.map((line) => this.#widthOf(line, style))) + 2 * PADDING;
    const height = lines.length * size * LEADING + 2 * PADDING;
    this.card({ x: (WIDTH - width) / 2, y: this.y, width, height }, fill, COLOURS.ink);
    this.y += PADDING;
    this.#lines(lines, style);
    this.y += PADDING + 48;
  }

  /** Not `roundRect`, which iOS 15 lacks. */
  #roundedBox({ x, y, width, height }: Box, fill: string): void {
    const pen = this.#pen;
    const [right, bottom] = [x + width, y + height];
    pen.beginPath();
    pen.moveTo(x + RADIUS, y);
    pen.arcTo(right, y, right, bottom, RADIUS);
    pen.arcTo(right, bottom, x, bottom, RADIUS);
    pen.arcTo(x, bottom, x, y, RADIUS);
    pen.arcTo(x, y, right, y, RADIUS);
    this.#fill(fill, COLOURS.ink);
  }

  #fill(fillStyle: string, strokeStyle: string): void {
    Object.assign(this.#pen, { fillStyle, strokeStyle, lineWidth: 5 });
    this.#pen.fill();
    this.#pen.stroke();
  }

  card(box: Box, colour: string, edge = COLOURS.edge): void {
    this.#strokes.push(
      () => this.#roundedBox({ ...box, y: box.y + 14 }, edge),
      () => this.#roundedBox(box, colour),
    );
  }

  disc(x: number, y: number, radius: number, edge = COLOURS.ink): void {
    this.#strokes.push(() => {
      this.#pen.beginPath();
      this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
      this.#fill(COLOURS.white, edge);
    });
  }

  /** A card with a name at its top left, and a note and its player's face at its top right. */
  labelledCard(box: Box, { name, note, seat, isBest }: Label): void {
    const { seats } = this.view;
    const colour = seat === null ? undefined : colourOf(seats, seat);
    const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
    const y = box.y + LABEL_HEIGHT / 2 + 2;
    const ink = { colour: COLOURS.ink };
    this.card(box, isBest ? COLOURS.gold : COLOURS.card, colour);
    this.line(name, left, y, { ...ink, size: 56, align: "left" }, (right - left) * 0.58);
    if (seat === null) return;
    const noteStyle: Style = { ...ink, size: 34, weight: 600, align: "right" };
    this.line(note, right - 84, y, noteStyle, (right - left) * 0.4 - 84);
    this.disc(right - 34, y, 32, colour);
    this.line(`${seats[seat]?.face}`, right - 34, y + 3, { size: 40, isPicture: true });
  }

  /** Signs and paints it. It waits for nothing, since a share sheet opens only straight after a tap. */
  finish(title: string, site: string): File {
    const y = this.y + 48;
    this.line(`🥒 ${title}`, MARGIN, y, { size: 40, weight: 800, align: "left" });
    const address: Style = { size: 34, weight: 600, align: "right", colour: COLOURS.gold };
    this.line(site, WIDTH - MARGIN, y, address, WIDTH / 2);
    const height = y + 72;
    Object.assign(this.#canvas, { width: WIDTH, height });
    const middle = [WIDTH / 2, height / 3] as const;
    const felt = this.#pen.createRadialGradient(...middle, 0, ...middle, height);
    felt.addColorStop(0, COLOURS.felt);
    felt.addColorStop(1, COLOURS.feltEdge);
    this.#pen.fillStyle = felt;
    this.#pen.fillRect(0, 0, WIDTH, height);
    for (const stroke of this.#strokes) stroke();
    const [, base64 = ""] = this.#canvas.toDataURL().split(",");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return new File([bytes], "pickle-post.png", { type: "image/png" });
  }
}
