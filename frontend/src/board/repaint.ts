/** Repaints only what has changed of the ground, so that a stroke costs the same in any world. */
import { type CellRange, inSight, type Viewport } from "./camera";
import { drawGround, surfaceOn } from "./draw";
import type { Palette } from "./palette";
import type { Scene } from "./scene";
import type { Terrain } from "./terrain";

export interface Ground {
  scene: Scene;
  view: Viewport;
  palette: Palette;
}

/** All that the ground depends on but its cells. Outlines are drawn above it. */
function inputsOf({ scene, view, palette }: Ground): unknown[] {
  const {
    selected,
    sight,
    flagged,
    highlights,
    touched,
    walk,
    plan,
    tree,
    terrain,
    heat,
    ...layers
  } = scene;
  const { codes, fences, ...outline } = terrain;
  const { scale, ...tables } = heat ?? {};
  const others = Object.entries({ ...layers, ...tables }).flat();
  return [view, palette, fences, JSON.stringify([outline, scale]), ...others];
}

const sameItems = (a: unknown[], b: unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

function changedCells(
  { codes: before }: Terrain,
  { codes, rows, cols }: Terrain,
): CellRange | null {
  if (before === codes) return null;
  let [row, col, endRow, endCol] = [rows, cols, 0, 0];
  for (let index = 0; index < codes.length; index++) {
    if (before[index] === codes[index]) continue;
    const [r, c] = [Math.floor(index / cols), index % cols];
    row = Math.min(row, r);
    col = Math.min(col, c);
    endRow = r + 1;
    endCol = Math.max(endCol, c + 1);
  }
  return endRow ? { row, col, endRow, endCol } : null;
}

function grown({ row, col, endRow, endCol }: CellRange, by: number): CellRange {
  return { row: row - by, col: col - by, endRow: endRow + by, endCol: endCol + by };
}

function paintPart(canvas: HTMLCanvasElement, { scene, view, palette }: Ground, part: CellRange) {
  // Marks reach into the next cell, and tiny cells blend with their neighbours.
  const margin = Math.ceil(2 / view.size);
  const { row, col, endRow, endCol } = grown(part, margin);
  const pixel = (origin: number, cells: number) =>
    Math.round((origin + cells * view.size) * view.ratio);
  const [x, y] = [pixel(view.left, col), pixel(view.top, row)];
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.save();
  ctx.resetTransform();
  ctx.beginPath();
  ctx.rect(x, y, pixel(view.left, endCol) - x, pixel(view.top, endRow) - y);
  ctx.clip();
  drawGround(surfaceOn(canvas, { ...view, only: grown(part, 2 * margin) }, palette), scene);
  ctx.restore();
}

/** `before` is what the canvas shows now. */
export function repaint(canvas: HTMLCanvasElement, ground: Ground, before: Ground | null) {
  const { scene, view, palette } = ground;
  if (!before || !sameItems(inputsOf(before), inputsOf(ground))) {
    return drawGround(surfaceOn(canvas, view, palette), scene);
  }
  const part = changedCells(before.scene.terrain, scene.terrain);
  if (part && isInSight(view, part)) paintPart(canvas, ground, part);
}

function isInSight(view: Viewport, part: CellRange): boolean {
  const { row, col, endRow, endCol } = inSight({ ...view, only: grown(part, 1) });
  return row < endRow && col < endCol;
}
