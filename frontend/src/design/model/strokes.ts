/** What each tool makes of a plan between a press and its release. */
import type { Cell } from "../../api/types";
import { cellUnder, type Spot } from "../../board/camera";
import { directionOf, sameCell } from "../../board/terrain";
import { type Brush, inkOf, sampleOf, stamp } from "./brushes";
import {
  type Edge,
  edgesAlong,
  edgesAround,
  isFenced,
  nearestEdge,
  withFences,
  withoutFencesWithin,
} from "./fences";
import { FLOOR } from "./legend";
import { carried, entryAt, holdsThing, linked, painted, region } from "./paint";
import type { Plan } from "./plan";
import { block, isInside, rim, route, swept } from "./shapes";

export type Tool = "brush" | "line" | "rectangle" | "fill" | "eraser" | "picker" | "move";

export interface Kit {
  tool: Tool;
  brush: Brush;
  /** The side of the nib, in cells. */
  width: number;
  /** Whether a rectangle is solid. */
  solid: boolean;
  /** Takes away, in the tool's own shape. */
  erases: boolean;
  /** Keys can only point at the middle of a cell. */
  byKeys: boolean;
}

export interface Stroke {
  /** The plan once the pointer has gone on through some more spots. */
  through(spots: Spot[]): Plan;
  /** The plan if the pointer is lifted without ever having left its cell. */
  tapped?(): Plan;
}

const lastCell = (spots: Spot[]) => cellUnder(spots.at(-1) as Spot);

function applied(plan: Plan, indices: number[], { brush, erases }: Kit): Plan {
  if (erases) return withoutFencesWithin(painted(plan, indices, stamp(FLOOR)), indices);
  if (brush.id === "fence") return withFences(plan, edgesAround(plan, indices), true);
  return painted(plan, indices, inkOf(brush));
}

function freehand(base: Plan, from: Spot, kit: Kit): Stroke {
  let [plan, last] = [base, cellUnder(from)];
  return {
    through(spots) {
      plan = applied(plan, swept(plan, route([last, ...spots.map(cellUnder)]), kit.width), kit);
      last = lastCell(spots);
      return plan;
    },
  };
}

/** A stroke that depends only on the cell where it ends, and is drawn afresh as that moves. */
function stretched(base: Plan, draw: (to: Cell) => Plan | null): Stroke {
  let [plan, last]: [Plan, Cell | null] = [base, null];
  return {
    through(spots) {
      const to = lastCell(spots);
      if (!sameCell(to, last)) plan = draw(to) ?? plan;
      last = to;
      return plan;
    },
  };
}

function shape(base: Plan, from: Cell, kit: Kit): Stroke {
  return stretched(base, (to) => {
    if (kit.tool === "line") return applied(base, swept(base, route([from, to]), kit.width), kit);
    const isSolid = kit.solid || kit.brush.id === "fence";
    return applied(base, isSolid ? block(base, from, to) : swept(base, rim(from, to), 1), kit);
  });
}

function sideOf(cell: Cell, { brush }: Kit): Edge {
  const [dx, dy] = directionOf(brush.direction);
  return [cell, [cell[0] + dy, cell[1] + dx]];
}

/** The edge that a press at a spot would fence. */
export const edgeAt = (spot: Spot, kit: Kit) =>
  kit.byKeys ? sideOf(cellUnder(spot), kit) : nearestEdge(spot);

/** A drag runs along the lines between cells; a tap puts one fence up, or takes it down. */
function fencing(base: Plan, from: Spot, kit: Kit): Stroke {
  const first = edgeAt(from, kit);
  const tapped = withFences(base, [first], !kit.erases && !isFenced(base, first));
  let [plan, last, hasLeft] = [base, from, false];
  function edgesThrough(spots: Spot[]): Edge[] {
    if (!kit.byKeys) return edgesAlong(spots);
    const cells = route(spots.map(cellUnder));
    return cells.length > 1 ? cells.map((cell) => sideOf(cell, kit)) : [];
  }
  return {
    through(spots) {
      const to = spots.at(-1) as Spot;
      const isLine = kit.tool === "line";
      const edges = edgesThrough(isLine ? [from, to] : [last, ...spots]);
      plan = withFences(isLine ? base : plan, edges, !kit.erases);
      // A tap on the middle of a fence may tremble from one of its ends to the other.
      hasLeft ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > 0.5;
      last = to;
      return hasLeft ? plan : tapped;
    },
  };
}

function carrying(base: Plan, from: Cell): Stroke {
  return stretched(base, (to) => {
    if (sameCell(from, to)) return base;
    return isInside(base, to) && !holdsThing(base, to) ? carried(base, from, to) : null;
  });
}

export function linking(base: Plan, from: Cell, { brush }: Kit): Stroke {
  return stretched(base, (to) => {
    if (sameCell(from, to)) return base;
    return isInside(base, to) ? linked(base, from, to, sampleOf(brush)) : null;
  });
}

export const placesPortals = ({ tool, brush, erases }: Kit) =>
  brush.id === "portal" && !erases && tool !== "move" && tool !== "picker";

export const followsLines = ({ tool, brush }: Kit) =>
  brush.id === "fence" && (tool === "brush" || tool === "line");

/** Whether a drag from a cell would carry its tile. */
export function grabs(plan: Plan, cell: Cell, kit: Kit): boolean {
  if (!isInside(plan, cell) || kit.erases) return false;
  if (kit.tool === "move") return holdsThing(plan, cell);
  const { kind } = entryAt(plan, cell);
  const isBrush = kit.tool === "brush" && !followsLines(kit) && !placesPortals(kit);
  return isBrush && (kind === "start" || kind === "goal");
}

/** Null where a press begins no stroke. */
export function strokeFrom(base: Plan, from: Spot, kit: Kit): Stroke | null {
  const cell = cellUnder(from);
  const isOnGrid = isInside(base, cell);
  if (grabs(base, cell, kit)) {
    const tapped = () => (kit.tool === "move" ? base : freehand(base, from, kit).through([from]));
    return { ...carrying(base, cell), tapped };
  }
  if (kit.tool === "move" || kit.tool === "picker") return null;
  if (placesPortals(kit)) return isOnGrid ? linking(base, cell, kit) : null;
  if (followsLines(kit)) return fencing(base, from, kit);
  if (kit.tool === "line" || kit.tool === "rectangle") return shape(base, cell, kit);
  if (kit.tool !== "fill") return freehand(base, from, kit);
  const filled = isOnGrid && applied(base, region(base, cell), kit);
  return filled ? { through: () => filled } : null;
}
