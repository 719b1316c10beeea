// A picture is always in the light colours, since it is seen in other people's chats.
export const COLOURS = {
  paper: "#fbf7ea",
  card: "#fff",
  ink: "#1e2a17",
  soft: "#56614b",
  green: "#2f6b1f",
  paleGreen: "#e4f0d2",
  gold: "#f5c432",
};

export const WIDTH = 1080;
export const MARGIN = 64;

export type Box = { x: number; y: number; width: number; height: number };
type Style = { size: number; weight?: number; colour?: string; align?: CanvasTextAlign };

/** A sheet of fixed width. It is painted at the end, once its height is known. */
export class Poster {
  #canvas = document.createElement("canvas");
  #pen = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
  #strokes: (() => void)[] = [];

  #use({ size, weight = 750, colour = COLOURS.ink, align = "left" }: Style): void {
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

  card({ x, y, width, height }: Box, colour: string): void {
    const pen = this.#pen;
    const outline = (depth: number, fill: string): void => {
      pen.beginPath();
      pen.roundRect(x, y + depth, width, height, 30);
      pen.fillStyle = fill;
      pen.strokeStyle = COLOURS.ink;
      pen.lineWidth = 5;
      pen.fill();
      pen.stroke();
    };
    this.#strokes.push(
      () => outline(7, COLOURS.ink),
      () => outline(0, colour),
    );
  }

  /** Signs the sheet under `bottom`, and paints it. */
  finish(bottom: number): HTMLCanvasElement {
    const footer = { x: MARGIN, y: bottom + 84, width: WIDTH - 2 * MARGIN };
    this.line("Pickle Post", footer, { size: 38, weight: 800, colour: COLOURS.green });
    this.line("In a Pickle", footer, {
      size: 32,
      weight: 500,
      colour: COLOURS.soft,
      align: "right",
    });
    this.#canvas.width = WIDTH;
    this.#canvas.height = footer.y + 72;
    this.#pen.fillStyle = COLOURS.paper;
    this.#pen.fillRect(0, 0, WIDTH, this.#canvas.height);
    for (const stroke of this.#strokes) stroke();
    return this.#canvas;
  }
}
