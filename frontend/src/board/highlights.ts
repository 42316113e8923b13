/** What an explanation points at: the cells behind its terms, and the way that an episode went. */
import { centreOf, clamp, type Point } from "./camera";
import { tileShape } from "./fills";
import { fill, inBox, square, stroke, write } from "./pen";
import { type Highlight, isSplit, ROOM_FOR, type Scene, type Stride, type Surface } from "./scene";
import { Shape } from "./shape";
import { sameCell } from "./terrain";
import { wedgesOf } from "./wedges";

/** The first tones differ in line as well as in colour: solid, dashed, dotted. In line widths. */
const DASHES = [[], [2, 2.2], [0, 1.8]];
/** From afar an outline stands around its cell, so that it can still be found. */
const SMALLEST_SIDE = 11;

function drawCased({ ctx, palette }: Surface, shape: Shape, mark: Highlight, width: number) {
  const dashes = mark.letter ? [] : (DASHES[mark.tone] ?? []);
  stroke(ctx, shape, palette.card.css, width * 1.6);
  ctx.setLineDash(dashes.map((length) => length * width));
  stroke(ctx, shape, palette.tones[mark.tone] ?? palette.text, width);
  ctx.setLineDash([]);
}

function drawLetter({ ctx, view, palette }: Surface, { cell, tone, letter }: Highlight) {
  if (!letter || view.size < ROOM_FOR.icons) return;
  const side = clamp(Math.round(view.size / 4), 12, 16);
  const at = centreOf(view, cell).map((along) => along + (view.size - side) / 2) as Point;
  fill(ctx, square(at, side, 3), palette.tones[tone] ?? palette.text);
  write(ctx, letter, at, { size: side - 3, colour: palette.card.css, weight: 700, width: side });
}

/** `depth` counts the outlines that this one must stand within. */
function drawHighlight(surface: Surface, scene: Scene, mark: Highlight, depth: number) {
  const { view } = surface;
  const [side, radius] = tileShape(view);
  const centre = centreOf(view, mark.cell);
  const width = view.size >= ROOM_FOR.numbers ? 3 : 2;
  const move = isSplit(scene, view.size) ? scene.terrain.moves.indexOf(mark.action ?? "") : -1;
  const wedge = wedgesOf(scene.terrain)[move];
  if (wedge)
    return inBox(surface, centre, side, () =>
      drawCased(surface, wedge.outline, mark, (width * 100) / side),
    );
  const inset = (view.size >= ROOM_FOR.tiles ? 1 : -1) * depth * 3.4 * width;
  const outline = square(centre, Math.max(side - 1, SMALLEST_SIDE) - inset, radius);
  drawCased(surface, outline, mark, width);
}

export function drawHighlights(surface: Surface, scene: Scene) {
  const { ctx, view, palette } = surface;
  const { highlights = [], touched = [] } = scene;
  const [side, radius] = tileShape(view);
  for (const cell of touched) {
    const outline = square(centreOf(view, cell), Math.max(side - 3, 4), radius);
    stroke(ctx, outline, palette.card.css, 2.5);
    stroke(ctx, outline, palette.tones[0] ?? palette.text, 1.25);
  }
  // The first is drawn last, to lie on top.
  for (const [order, mark] of [...highlights.entries()].reverse()) {
    const around = highlights.slice(0, order).filter(({ cell }) => sameCell(cell, mark.cell));
    const isWithin = !isSplit(scene, view.size);
    drawHighlight(surface, scene, mark, isWithin ? around.length : 0);
    drawLetter(surface, mark);
  }
}

/** An arrow over the gutter, clear of both numbers. It keeps right, so that a return is seen too. */
function addStride(shape: Shape, [x0, y0]: Point, [x1, y1]: Point, size: number, aside: number) {
  const length = Math.hypot(x1 - x0, y1 - y0) / size;
  const [ux, uy] = [(x1 - x0) / length, (y1 - y0) / length];
  const at = (along: number, right: number): Point => [
    x0 + ux * along - uy * (aside + right),
    y0 + uy * along + ux * (aside + right),
  ];
  const tip = length - 0.34;
  shape.moveTo(...at(0.34, 0.1));
  shape.lineTo(...at(tip, 0.1));
  shape.moveTo(...at(tip - 0.09, 0.03));
  shape.lineTo(...at(tip, 0.1));
  shape.lineTo(...at(tip - 0.09, 0.17));
}

/** Arrows between numbers, and from afar a line. It is dotted through a portal.
 * `aside` moves the arrows further right, in cells. */
export function drawWalk({ ctx, view, palette }: Surface, moves: Stride[], aside = 0) {
  const [walks, jumps] = [new Shape(), new Shape()];
  for (const { cell, landed, jumped } of moves) {
    if (sameCell(cell, landed)) continue;
    const [from, to] = [centreOf(view, cell), centreOf(view, landed)];
    const line = jumped ? jumps : walks;
    if (!jumped && view.size >= ROOM_FOR.numbers) addStride(line, from, to, view.size, aside);
    else {
      line.moveTo(...from);
      line.lineTo(...to);
    }
  }
  const [width, colour] = [view.size >= ROOM_FOR.tiles ? 3 : 2, palette.tones[0] ?? palette.text];
  stroke(ctx, walks, palette.card.css, width + 2.5);
  stroke(ctx, walks, colour, width);
  ctx.setLineDash([0, 7]);
  stroke(ctx, jumps, colour, width);
  ctx.setLineDash([]);
}
