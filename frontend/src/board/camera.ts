/** Zoom and pan, and the way between cells and CSS pixels. */
import type { Cell } from "../api/types";

/** A grid of cells in a box of CSS pixels, on a screen with `ratio` device pixels to each. */
export interface Stage {
  rows: number;
  cols: number;
  width: number;
  height: number;
  ratio: number;
  /** Lets cells grow to this many times their usual limit. */
  magnify?: number;
}

/** `zoom` 1 fits the world; `x` and `y` are the point at the centre, as shares of the world. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

/** From `row` and `col` up to, but without, `endRow` and `endCol`. */
export interface CellRange {
  row: number;
  col: number;
  endRow: number;
  endCol: number;
}

/** The side of a cell and the world's top left corner, in CSS pixels. */
export interface Viewport extends Stage {
  size: number;
  left: number;
  top: number;
  /** If given, no other cells count as in sight. */
  only?: CellRange;
}

export type Point = [x: number, y: number];

/** A place in cells from the top left corner: [0.5, 0.5] is the middle of the first cell. */
export type Spot = [row: number, col: number];

export const FITTED: Camera = { zoom: 1, x: 0.5, y: 0.5 };

const LARGEST_CELL = 132;
/** Below this many device pixels a cell, rounding would waste too much of the box. */
const SNAP_FROM = 6;

export const clamp = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);

const largestCell = ({ magnify = 1 }: Stage) => LARGEST_CELL * magnify;

const fittedSize = (stage: Stage) =>
  Math.min(stage.width / stage.cols, stage.height / stage.rows, largestCell(stage));

export const mostZoom = (stage: Stage) => largestCell(stage) / fittedSize(stage);

function edge(box: number, world: number, centre: number): number {
  return world <= box ? (box - world) / 2 : clamp(box / 2 - centre * world, box - world, 0);
}

/** Cells fall on whole device pixels, which keeps their edges sharp. */
export function viewportOf(stage: Stage, camera: Camera): Viewport {
  const { rows, cols, width, height, ratio } = stage;
  const pixels = Math.min(fittedSize(stage) * camera.zoom, largestCell(stage)) * ratio;
  const size = (pixels >= SNAP_FROM ? Math.floor(pixels) : pixels) / ratio;
  const snap = (position: number) => Math.round(position * ratio) / ratio;
  const left = snap(edge(width, cols * size, camera.x));
  return { ...stage, size, left, top: snap(edge(height, rows * size, camera.y)) };
}

function cameraAt(view: Viewport, zoom: number, left: number, top: number): Camera {
  const x = (view.width / 2 - left) / (view.cols * view.size);
  return { zoom, x, y: (view.height / 2 - top) / (view.rows * view.size) };
}

export function panned(stage: Stage, camera: Camera, [dx, dy]: Point): Camera {
  const view = viewportOf(stage, camera);
  return cameraAt(view, camera.zoom, view.left + dx, view.top + dy);
}

/** Zooms by `factor`, keeping what lies under the given point in place. */
export function zoomed(stage: Stage, camera: Camera, factor: number, [x, y]: Point): Camera {
  const zoom = clamp(camera.zoom * factor, 1, mostZoom(stage));
  const before = viewportOf(stage, camera);
  const after = viewportOf(stage, { ...camera, zoom });
  const growth = after.size / before.size;
  return cameraAt(after, zoom, x - (x - before.left) * growth, y - (y - before.top) * growth);
}

/** Pans just far enough to bring a cell into the box. */
export function revealing(stage: Stage, camera: Camera, cell: Cell): Camera {
  const view = viewportOf(stage, camera);
  const [x, y] = centreOf(view, cell);
  const shift = (at: number, box: number) => clamp(at, view.size, box - view.size) - at;
  return panned(stage, camera, [shift(x, view.width), shift(y, view.height)]);
}

export function centreOf({ left, top, size }: Viewport, [row, col]: Cell): Point {
  return [left + (col + 0.5) * size, top + (row + 0.5) * size];
}

export function spotAt({ left, top, size }: Viewport, [x, y]: Point): Spot {
  return [(y - top) / size, (x - left) / size];
}

export const cellUnder = ([row, col]: Spot): Cell => [Math.floor(row), Math.floor(col)];

export function cellAt(view: Viewport, point: Point): Cell | null {
  const [row, col] = cellUnder(spotAt(view, point));
  return row >= 0 && row < view.rows && col >= 0 && col < view.cols ? [row, col] : null;
}

export function inSight(view: Viewport): CellRange {
  const { rows, cols, width, height, left, top, size, only } = view;
  const between = (cells: number, side: number, from = 0, to = side) =>
    clamp(clamp(cells, from, to), 0, side);
  const row = (cells: number) => between(cells, rows, only?.row, only?.endRow);
  const col = (cells: number) => between(cells, cols, only?.col, only?.endCol);
  return {
    row: row(Math.floor(-top / size)),
    col: col(Math.floor(-left / size)),
    endRow: row(Math.ceil((height - top) / size)),
    endCol: col(Math.ceil((width - left) / size)),
  };
}
