import { TITLES } from "../../../../shared/games/titles.ts";

export const COLOURS = {
  felt: "#1d6040",
  feltEdge: "#12452d",
  card: "#fffdf6",
  ink: "#1e2a17",
  edge: "#8b9378",
  gold: "#ffcb33",
  white: "#fff",
};

export const WIDTH = 1080;
export const MARGIN = 64;
const RADIUS = 34;

export type Box = { x: number; y: number; width: number; height: number };
type Style = { size: number; weight?: number; colour?: string; align?: CanvasTextAlign };

/** A picture of fixed width. It is painted at the end, once its height is known. */
export class Poster {
  #canvas = document.createElement("canvas");
  #pen = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
  #strokes: (() => void)[] = [];

  #use({ size, weight = 750, colour = COLOURS.white, align = "left" }: Style): void {
    this.#pen.font = `${weight} ${size}px system-ui, sans-serif`;
    this.#pen.fillStyle = colour;
    this.#pen.textAlign = align;
    this.#pen.textBaseline = "middle";
  }

  #widthOf(text: string, style: Style): number {
    this.#use(style);
    return this.#pen.measureText(text).width;
  }

  /** One line centred on `y`, made smaller if it is wider than `width`. */
  line(text: string, { x, y, width }: Omit<Box, "height">, style: Style): void {
    const size = style.size * Math.max(0.5, Math.min(1, width / this.#widthOf(text, style)));
    this.#strokes.push(() => {
      this.#use({ ...style, size });
      this.#pen.fillText(text, style.align === "right" ? x + width : x, y, width);
    });
  }

  /** Wraps text between the margins, and returns where it ends. */
  paragraph(text: string, top: number, style: Style): number {
    const width = WIDTH - 2 * MARGIN;
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.#widthOf(longer, style) <= width) lines.splice(-1, 1, longer);
      else lines.push(word);
    }
    const leading = style.size * 1.2;
    for (const [index, line] of lines.entries()) {
      this.line(line, { x: MARGIN, y: top + (index + 0.5) * leading, width }, style);
    }
    return top + lines.length * leading;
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
    pen.fillStyle = fill;
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = 5;
    pen.fill();
    pen.stroke();
  }

  card(box: Box, colour: string, edge: string): void {
    this.#strokes.push(
      () => this.#roundedBox({ ...box, y: box.y + 14 }, edge),
      () => this.#roundedBox(box, colour),
    );
  }

  /** A player's initial on their colour. */
  disc(face: string, x: number, y: number, colour: string): void {
    this.#strokes.push(() => {
      this.#pen.beginPath();
      this.#pen.arc(x, y, 32, 0, 2 * Math.PI);
      Object.assign(this.#pen, { fillStyle: "#fff", strokeStyle: colour, lineWidth: 5 });
      this.#pen.fill();
      this.#pen.stroke();
      this.#use({ size: 40, align: "center" });
      this.#pen.fillText(face, x, y + 3);
    });
  }

  /** Signs it under `bottom`, and paints it. Null if the browser can't. */
  async finish(bottom: number, name: string): Promise<File | null> {
    const footer = { x: MARGIN, y: bottom + 96, width: WIDTH - 2 * MARGIN };
    this.line("🥒 Pickle Post", footer, { size: 40, weight: 800 });
    this.line(TITLES.pickle, footer, {
      size: 34,
      weight: 600,
      align: "right",
      colour: COLOURS.gold,
    });
    const height = footer.y + 72;
    Object.assign(this.#canvas, { width: WIDTH, height });
    const felt = this.#pen.createRadialGradient(
      WIDTH / 2,
      height / 3,
      0,
      WIDTH / 2,
      height / 3,
      height,
    );
    felt.addColorStop(0, COLOURS.felt);
    felt.addColorStop(1, COLOURS.feltEdge);
    this.#pen.fillStyle = felt;
    this.#pen.fillRect(0, 0, WIDTH, height);
    for (const stroke of this.#strokes) stroke();
    const blob = await new Promise<Blob | null>((resolve) => this.#canvas.toBlob(resolve));
    return blob && new File([blob], name, { type: blob.type });
  }
}
