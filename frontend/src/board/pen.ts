/** The few strokes that all of the board's art is made of. */
import { inSight, type Point } from "./camera";
import { FONT } from "./palette";
import type { Surface } from "./scene";
import { Shape } from "./shape";

type Context = CanvasRenderingContext2D;

/** Art is drawn in a box from −50 to 50, whatever the size of the cell. */
const BOX = 100;

/** Calls `draw` with the context moved and scaled to the box around a point. */
export function inBox({ ctx, view }: Surface, [x, y]: Point, size: number, draw: () => void) {
  const { ratio } = view;
  ctx.setTransform((size * ratio) / BOX, 0, 0, (size * ratio) / BOX, x * ratio, y * ratio);
  draw();
  ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
}

/** Fills a shape that was made around the origin. Moving one costs less than making another. */
export function fillAt(surface: Surface, at: Point, shape: Shape, colour: string) {
  inBox(surface, at, BOX, () => fill(surface.ctx, shape, colour));
}

/** Visits each cell in sight with its index and its centre. */
export function eachCell({ view }: Surface, visit: (index: number, centre: Point) => void) {
  const sight = inSight(view);
  for (let row = sight.row; row < sight.endRow; row++) {
    const y = view.top + (row + 0.5) * view.size;
    for (let col = sight.col; col < sight.endCol; col++) {
      visit(row * view.cols + col, [view.left + (col + 0.5) * view.size, y]);
    }
  }
}

/** Draws a piece of art moved, scaled and turned within the box. */
export function placed(ctx: Context, [x, y]: Point, scale: number, turn: number, draw: () => void) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(scale, scale);
  ctx.rotate(turn);
  draw();
  ctx.restore();
}

export function fill(ctx: Context, path: Path2D, colour: string) {
  ctx.fillStyle = colour;
  ctx.fill(path);
}

export function stroke(ctx: Context, path: Path2D, colour: string, width: number) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

export function circle([x, y]: Point, radius: number): Shape {
  return new Shape().addCircle(x, y, radius);
}

export function square([x, y]: Point, side: number, radius: number): Shape {
  return new Shape().addBox(x - side / 2, y - side / 2, side, side, radius);
}

export function polyline(points: Point[]): Shape {
  const path = new Shape();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

const scratch = document.createElement("canvas");

/** Pixels in a form that can be scaled and blended. Good until the next call. */
export function canvasOf(image: ImageData): HTMLCanvasElement {
  const { width, height } = image;
  if (scratch.width !== width || scratch.height !== height)
    Object.assign(scratch, { width, height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  return scratch;
}

export interface Lettering {
  size: number;
  colour: string;
  weight?: number;
  /** Longer text is squeezed to this width. */
  width?: number;
}

export function write(ctx: Context, text: string, [x, y]: Point, lettering: Lettering) {
  const { size, colour, weight = 500, width } = lettering;
  ctx.font = `${weight} ${size}px ${FONT}`;
  ctx.fillStyle = colour;
  // Centres the figures themselves, which stand 0.72 of the size above the baseline.
  ctx.fillText(text, x, y + 0.36 * size, width);
}
