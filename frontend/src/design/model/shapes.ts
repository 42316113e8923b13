/** The cells that each tool covers, as indices in row-major order. */
import type { Cell } from "../../api/types";

export interface Size {
  rows: number;
  cols: number;
}

export const cellOf = ({ cols }: Size, index: number): Cell => [
  Math.floor(index / cols),
  index % cols,
];
export const isInside = ({ rows, cols }: Size, [row, col]: Cell) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/** A straight walk with no diagonal step, so that a corridor drawn along it can be walked. */
export function walk(from: Cell, to: Cell): Cell[] {
  const [down, across] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [rowStep, colStep] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const cells = [from];
  for (let r = 0, c = 0; r < down || c < across;) {
    if ((2 * c + 1) * down < (2 * r + 1) * across) c++;
    else r++;
    cells.push([from[0] + r * rowStep, from[1] + c * colStep]);
  }
  return cells;
}

/** One walk through all the given cells. */
export function route(stops: Cell[]): Cell[] {
  return stops.flatMap((stop, at) => (at ? walk(stops[at - 1] as Cell, stop).slice(1) : [stop]));
}

/** The top left cell of a square nib that is held over a cell. */
export function nibCorner([row, col]: Cell, width: number): Cell {
  const reach = Math.floor((width - 1) / 2);
  return [row - reach, col - reach];
}

/** The part of a rectangle that lies in the grid. Any two opposite corners will do. */
export function block({ rows, cols }: Size, a: Cell, b: Cell, indices: number[] = []): number[] {
  const [top, left] = [Math.max(Math.min(a[0], b[0]), 0), Math.max(Math.min(a[1], b[1]), 0)];
  const bottom = Math.min(Math.max(a[0], b[0]), rows - 1);
  const right = Math.min(Math.max(a[1], b[1]), cols - 1);
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) indices.push(row * cols + col);
  }
  return indices;
}

/** What a square nib covers along a walk. Each step adds only the nib's leading side. */
export function swept(size: Size, cells: Cell[], width: number): number[] {
  const indices: number[] = [];
  cells.forEach((cell, at) => {
    const [top, left] = nibCorner(cell, width);
    const [bottom, right] = [top + width - 1, left + width - 1];
    const [row, col] = cells[at - 1] ?? cell;
    const first: Cell = [cell[0] > row ? bottom : top, cell[1] > col ? right : left];
    const last: Cell = [cell[0] < row ? top : bottom, cell[1] < col ? left : right];
    block(size, first, last, indices);
  });
  return indices;
}

/** The four sides of a rectangle, as a walk. */
export const rim = (a: Cell, b: Cell) => route([a, [a[0], b[1]], b, [b[0], a[1]], a]);
