/** Changes to cells: painting, filling, carrying a tile and linking a portal. */
import type { Cell } from "../../api/types";
import type { Ink } from "./brushes";
import { Edit, exitsOf } from "./edit";
import { DOWN, RIGHT } from "./fences";
import { type Entry, entryOf, FLOOR, isGround, sameEntry } from "./legend";
import type { Plan } from "./plan";

const indexOf = ({ cols }: Plan, [row, col]: Cell) => row * cols + col;
const symbolAt = (plan: Plan, cell: Cell) =>
  plan.symbols[plan.codes[indexOf(plan, cell)] as number] as string;

export const entryAt = (plan: Plan, cell: Cell) => entryOf(plan.legend, symbolAt(plan, cell));
export const isExitAt = (plan: Plan, cell: Cell) => exitsOf(plan).has(symbolAt(plan, cell));

function inked(edit: Edit, code: number, ink: Ink): number {
  const tile = ink.over(edit.entry(code));
  if (!edit.isExit(code)) return sameEntry(tile, edit.entry(code)) ? code : edit.codeFor(tile);
  if (ink.wipes || !isGround(tile)) return edit.codeFor(tile);
  edit.redefine(code, tile);
  return code;
}

export function painted(plan: Plan, indices: number[], ink: Ink): Plan {
  const edit = new Edit(plan);
  const becomes: number[] = [];
  for (const index of indices) {
    const code = plan.codes[index] as number;
    becomes[code] ??= inked(edit, code, ink);
    edit.put(index, becomes[code]);
  }
  return edit.finish();
}

/** The cells of one symbol that join up with a given one, with no fence between. */
export function region(plan: Plan, cell: Cell): number[] {
  const { cols, codes, fences } = plan;
  const first = indexOf(plan, cell);
  const found = [first];
  const seen = new Uint8Array(codes.length);
  seen[first] = 1;
  function reach(index: number, fenceAt: number, side: number) {
    if (seen[index] || codes[index] !== codes[first] || (fences[fenceAt] as number) & side) return;
    seen[index] = 1;
    found.push(index);
  }
  for (const index of found) {
    if (index % cols > 0) reach(index - 1, index - 1, RIGHT);
    if (index % cols < cols - 1) reach(index + 1, index, RIGHT);
    if (index >= cols) reach(index - cols, index - cols, DOWN);
    if (index + cols < codes.length) reach(index + cols, index, DOWN);
  }
  return found;
}

/** Whether a cell holds something that dragging another tile onto it must not destroy. */
export function holdsThing(plan: Plan, cell: Cell): boolean {
  const { kind } = entryAt(plan, cell);
  return (kind !== "floor" && kind !== "wall") || isExitAt(plan, cell);
}

/** Moves a tile. A start stands on its ground, so it leaves ice or wind where they are. */
export function carried(plan: Plan, from: Cell, to: Cell): Plan {
  const edit = new Edit(plan);
  const [source, target] = [indexOf(plan, from), indexOf(plan, to)];
  const [tile, beneath] = [entryAt(plan, from), entryAt(plan, to)];
  const stands = tile.kind === "start" && !isExitAt(plan, from);
  const ground = isGround(beneath) ? beneath : FLOOR;
  edit.put(target, stands ? edit.codeFor({ ...ground, kind: "start" }) : edit.codeAt(source));
  edit.put(source, edit.codeFor(stands ? { ...tile, kind: "floor" } : FLOOR));
  return edit.finish();
}

/** A portal and its exit arrive together, so the world is never invalid in between. */
export function linked(plan: Plan, from: Cell, to: Cell, portal: Entry): Plan {
  const edit = new Edit(plan);
  const exit = edit.exitAt(indexOf(plan, to));
  edit.put(indexOf(plan, from), edit.codeFor({ ...portal, to: exit }));
  return edit.finish();
}
