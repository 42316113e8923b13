/** One number a cell from a table with one for each move, for cells too small to be split. */
import type { Table } from "../api/packet";
import type { Quantity } from "./scale";

/** Counts add up; of anything else the largest stands for the cell. NaN where all are NaN. */
export function byCell(byMove: Table, moves: number, quantity: Quantity): Float32Array {
  const cells = new Float32Array(byMove.length / moves).fill(Number.NaN);
  for (let entry = 0; entry < byMove.length; entry++) {
    const index = Math.floor(entry / moves);
    const [value, before] = [byMove[entry] as number, cells[index] as number];
    if (Number.isNaN(before)) cells[index] = value;
    else if (quantity === "count") cells[index] = before + (value || 0);
    else if (value > before) cells[index] = value;
  }
  return cells;
}
