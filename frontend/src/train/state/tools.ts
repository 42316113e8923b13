/** What the user's hands do on the board, beyond choosing cells: steer the agent, or build walls. */
import { computed, signal } from "@preact/signals";
import type { Cell, World } from "../../api/types";
import { cellUnder, type Spot } from "../../board/camera";
import type { Pen } from "../../board/gestures";
import { Edit } from "../../design/model/edit";
import { type Entry, FLOOR } from "../../design/model/legend";
import { entryAt } from "../../design/model/paint";
import { type MoveName, type Plan, planOf, worldOf } from "../../design/model/plan";
import { isInside, walk } from "../../design/model/shapes";
import { alter } from "./amending";
import { varyWorld } from "./choices";
import { isOnlyShown } from "./live";
import { differing, hasAgent, terrain, world } from "./setup";
import { withRun } from "./transport";

export type Tool = "steer" | "walls";

const chosenTool = signal<Tool | null>(null);
export const tool = computed(() =>
  isOnlyShown.value || (chosenTool.value === "steer" && !hasAgent.value) ? null : chosenTool.value,
);

export function toggleTool(next: Tool | null) {
  chosenTool.value = next === tool.value ? null : next;
}

/** The learner takes this move in place of its own choice, and learns from it. */
export function steer(action: MoveName) {
  if (hasAgent.value && terrain.value?.moves.includes(action))
    withRun(() => alter({ type: "step", action }));
}

const WALL: Entry = { kind: "wall" };

/** Only floor and walls trade places, so that the world keeps its starts, goals, keys and portals. */
function built(plan: Plan, cells: Cell[], tile: Entry): Plan {
  const edit = new Edit(plan);
  for (const [row, col] of cells.filter((cell) => isInside(plan, cell))) {
    const index = row * plan.cols + col;
    const code = edit.codeAt(index);
    const gives = edit.entry(code).kind === (tile === WALL ? "floor" : "wall");
    if (gives && !edit.isExit(code)) edit.put(index, edit.codeFor(tile));
  }
  return edit.finish();
}

let stroke: { first: Plan; plan: Plan; at: Cell; tile: Entry } | null = null;

function lay(plan: Plan) {
  if (!stroke || !world.value || plan === stroke.plan) return;
  stroke.plan = plan;
  const { grid, legend, changes } = worldOf(plan);
  const { value: now } = world;
  varyWorld(differing<Partial<World>>({ grid, legend, changes }, now));
}

function drawTo(cell: Cell) {
  if (!stroke) return;
  lay(built(stroke.plan, walk(stroke.at, cell), stroke.tile));
  stroke.at = cell;
}

/** A stroke that begins on a wall takes walls away; any other builds them. */
function begin(at: Cell, erases = false): boolean {
  const plan = world.value && planOf(world.value);
  if (!plan || !isInside(plan, at)) return false;
  const tile = erases || entryAt(plan, at).kind === "wall" ? FLOOR : WALL;
  stroke = { first: plan, plan, at, tile };
  drawTo(at);
  return true;
}

function lift() {
  stroke = null;
}

export function toggleWall(cell: Cell) {
  begin(cell);
  lift();
}

const pen: Pen<Spot> = {
  down: (at, erases) => begin(cellUnder(at), erases),
  move: (through) => through.map(cellUnder).forEach(drawTo),
  up: lift,
  cancel() {
    if (stroke) lay(stroke.first);
    lift();
  },
  hover() {},
};

export const wallPen = computed(() => (tool.value === "walls" ? pen : undefined));
