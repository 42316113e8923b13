/** Thin walls. Each is a flag on the cell to its left or above it. */
import type { Cell, World } from "../../api/types";
import { cellUnder, type Spot } from "../../board/camera";
import { cellOf, isInside, route, type Size } from "./shapes";

type FenceList = NonNullable<World["fences"]>;
type Fenced = Size & { fences: Uint8Array };

/** The line between two neighbouring cells. */
export type Edge = [Cell, Cell];

export const [RIGHT, DOWN] = [1, 2];
const SIDES: Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function fenceFlags({ rows, cols }: Size, list: FenceList): Uint8Array {
  const flags = new Uint8Array(rows * cols);
  for (const [row, col, side] of list) {
    (flags[row * cols + col] as number) |= side === "right" ? RIGHT : DOWN;
  }
  return flags;
}

/** Most edits leave the flags alone, and a maze of thin walls may have a million. */
const lists = new WeakMap<Uint8Array, FenceList>();

export function fenceList(plan: Fenced): FenceList {
  const { fences } = plan;
  const known = lists.get(fences);
  if (known) return known;
  const list: FenceList = [];
  for (let index = 0; index < fences.length; index++) {
    const flags = fences[index];
    if (!flags) continue;
    const [row, col] = cellOf(plan, index);
    if (flags & RIGHT) list.push([row, col, "right"]);
    if (flags & DOWN) list.push([row, col, "down"]);
  }
  lists.set(fences, list);
  return list;
}

export function fencedEdges(plan: Fenced): Edge[] {
  return fenceList(plan).map(([row, col, side]) => [
    [row, col],
    side === "right" ? [row, col + 1] : [row + 1, col],
  ]);
}

/** Null on the rim and beyond it, where a fence would block nothing. */
function flagOf(size: Size, [a, b]: Edge): [index: number, flag: number] | null {
  if (!isInside(size, a) || !isInside(size, b)) return null;
  return [Math.min(a[0], b[0]) * size.cols + Math.min(a[1], b[1]), a[0] === b[0] ? RIGHT : DOWN];
}

export function isFenced(plan: Fenced, edge: Edge): boolean {
  const [index, flag] = flagOf(plan, edge) ?? [0, 0];
  return Boolean((plan.fences[index] as number) & flag);
}

/** Puts fences up or takes them down. If that changes nothing, the plan is the same one. */
export function withFences<P extends Fenced>(plan: P, edges: Edge[], up: boolean): P {
  let fences = plan.fences;
  for (const edge of edges) {
    const place = flagOf(plan, edge);
    if (!place || Boolean((fences[place[0]] as number) & place[1]) === up) continue;
    if (fences === plan.fences) fences = fences.slice();
    (fences[place[0]] as number) ^= place[1];
  }
  return fences === plan.fences ? plan : { ...plan, fences };
}

export function nearestEdge(spot: Spot): Edge {
  const [row, col] = cellUnder(spot);
  const [down, across] = [spot[0] - row - 0.5, spot[1] - col - 0.5];
  const isLevel = Math.abs(down) > Math.abs(across);
  return [[row, col], isLevel ? [row + Math.sign(down), col] : [row, col + (across < 0 ? -1 : 1)]];
}

/** The edges along the grid's lines, from the corner nearest to each spot to the next. */
export function edgesAlong(spots: Spot[]): Edge[] {
  const corners = route(spots.map(([row, col]) => [Math.round(row), Math.round(col)]));
  return corners.slice(1).map((to, at) => {
    const from = corners[at] as Cell;
    const [row, col] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
    return [[row, col], from[0] === to[0] ? [row - 1, col] : [row, col - 1]];
  });
}

function maskOf({ rows, cols }: Size, indices: number[]): Uint8Array {
  const mask = new Uint8Array(rows * cols);
  for (const index of indices) mask[index] = 1;
  return mask;
}

/** The edges that part the given cells from the rest. */
export function edgesAround(size: Size, indices: number[]): Edge[] {
  const chosen = maskOf(size, indices);
  const edges: Edge[] = [];
  for (const index of indices) {
    const cell = cellOf(size, index);
    for (const [down, across] of SIDES) {
      if (chosen[index + down * size.cols + across]) continue;
      edges.push([cell, [cell[0] + down, cell[1] + across]]);
    }
  }
  return edges;
}

/** Takes down each fence that stands between two of the given cells. */
export function withoutFencesWithin<P extends Fenced>(plan: P, indices: number[]): P {
  const fenced = indices.filter((index) => plan.fences[index]);
  if (!fenced.length) return plan;
  const [chosen, fences] = [maskOf(plan, indices), plan.fences.slice()];
  for (const index of fenced) {
    const within = (chosen[index + 1] ? RIGHT : 0) | (chosen[index + plan.cols] ? DOWN : 0);
    (fences[index] as number) &= ~within;
  }
  return fenced.some((index) => fences[index] !== plan.fences[index]) ? { ...plan, fences } : plan;
}
