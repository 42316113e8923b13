/** Resizing, rotating and flipping a whole world. */
import type { Cell } from "../../api/types";
import { Edit } from "./edit";
import { type Edge, fencedEdges, withFences } from "./fences";
import { type Direction, FLOOR } from "./legend";
import { type MoveName, type Plan, withRules } from "./plan";
import { cellOf, isInside, type Size } from "./shapes";

/** Clockwise, so that turning is addition. */
export const COMPASS = [
  "up",
  "up_right",
  "right",
  "down_right",
  "down",
  "down_left",
  "left",
  "up_left",
] as const;

/** Sends each cell, with its fences and its later tiles, to a new place. What lands outside is lost. */
function rearranged(plan: Plan, size: Size, place: (cell: Cell) => Cell): Plan {
  const edit = new Edit(plan);
  const codes = new Uint16Array(size.rows * size.cols).fill(edit.codeFor(FLOOR));
  for (let row = 0; row < plan.rows; row++) {
    for (let col = 0; col < plan.cols; col++) {
      const to = place([row, col]);
      if (isInside(size, to)) codes[to[0] * size.cols + to[1]] = edit.codeAt(row * plan.cols + col);
    }
  }
  const moved = ([index, symbol]: [number, string]): [number, string][] => {
    const to = place(cellOf(plan, index));
    return isInside(size, to) ? [[to[0] * size.cols + to[1], symbol]] : [];
  };
  const changes = plan.changes.map((later) => ({
    ...later,
    cells: new Map([...later.cells].flatMap(moved)),
  }));
  edit.replaceCells(codes, changes);
  const bare = { ...edit.finish(), ...size, fences: new Uint8Array(codes.length) };
  const edges = fencedEdges(plan).map(([a, b]): Edge => [place(a), place(b)]);
  return withFences(bare, edges, true);
}

/** Turns the wind and the moves. `bearing` maps eighths of a circle, clockwise from up. */
function reoriented(plan: Plan, bearing: (eighths: number) => number): Plan {
  const turn = (move: MoveName) =>
    move === "stay" ? move : (COMPASS[bearing(COMPASS.indexOf(move)) % 8] as MoveName);
  const legend = { ...plan.legend };
  for (const [symbol, entry] of Object.entries(legend)) {
    if (!entry.wind) continue;
    legend[symbol] = { ...entry, wind: [turn(entry.wind[0]) as Direction, entry.wind[1]] };
  }
  const { moves } = plan.rules;
  // The order of the actions matters to tables, so a symmetric set keeps its own.
  const isSymmetric = moves.every((move) => moves.includes(turn(move)));
  return withRules({ ...plan, legend }, { moves: isSymmetric ? moves : moves.map(turn) });
}

/** The top left corner stays where it is, and new cells are floor. */
export function resized(plan: Plan, { rows, cols }: Size): Plan {
  if (rows === plan.rows && cols === plan.cols) return plan;
  return rearranged(plan, { rows, cols }, (cell) => cell);
}

/** A quarter turn clockwise. */
export function rotated(plan: Plan): Plan {
  const { rows, cols } = plan;
  const moved = rearranged(plan, { rows: cols, cols: rows }, ([row, col]) => [col, rows - 1 - row]);
  return reoriented(moved, (eighths) => eighths + 2);
}

export function flippedAcross(plan: Plan): Plan {
  const { rows, cols } = plan;
  const moved = rearranged(plan, { rows, cols }, ([row, col]) => [row, cols - 1 - col]);
  return reoriented(moved, (eighths) => 8 - eighths);
}

export function flippedDown(plan: Plan): Plan {
  const { rows, cols } = plan;
  const moved = rearranged(plan, { rows, cols }, ([row, col]) => [rows - 1 - row, col]);
  return reoriented(moved, (eighths) => 12 - eighths);
}
