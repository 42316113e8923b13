/** Runs a stroke from its press to its release, for pointers and keys alike. */
import { batch, computed, signal } from "@preact/signals";
import type { Cell } from "../../api/types";
import type { Area } from "../../board/Board";
import { cellUnder, type Spot } from "../../board/camera";
import type { Pen } from "../../board/gestures";
import { sameCell } from "../../board/terrain";
import { commit, plan, shownPlan, sketch } from "../draft";
import { brushFor } from "../model/brushes";
import { entryAt } from "../model/paint";
import { isInside, nibCorner } from "../model/shapes";
import {
  edgeAt,
  followsLines,
  grabs,
  type Kit,
  linking,
  placesPortals,
  type Stroke,
  strokeFrom,
} from "../model/strokes";
import { kit, takeBrush } from "./kit";

/** Where the pointer or the keyboard's cursor is, or was before it went away. */
const aim = signal<{ spot: Spot; byKeys: boolean; isAway?: boolean } | null>(null);
const active = signal<{ stroke: Stroke; kit: Kit; from: Cell; hasLeft: boolean } | null>(null);

/** A portal that has been clicked into place, and waits for a click on its exit. */
export const pendingPortal = signal<Cell | null>(null);
export const isDrawing = computed(() => active.value !== null);

export const aimedCell = computed(() => {
  const cell = aim.value && cellUnder(aim.value.spot);
  return cell && isInside(plan.value, cell) ? cell : null;
});
export const keyCursor = computed(() => (aim.value?.byKeys ? aimedCell.value : null));

const kitInHand = computed(() => ({ ...kit.value, byKeys: Boolean(aim.value?.byKeys) }));

export const isGrabbing = computed(() => {
  if (active.value) return Boolean(active.value.stroke.tapped);
  return Boolean(aimedCell.value && grabs(plan.value, aimedCell.value, kit.value));
});

export const nib = computed((): Area | null => {
  const [cell, held] = [aimedCell.value, kitInHand.value];
  if (!aim.value || aim.value.isAway || !cell) return null;
  if (followsLines(held)) {
    const [a, b] = edgeAt(aim.value.spot, held);
    const [row, col] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
    return { row, col, rows: +(a[0] === b[0]), cols: +(a[1] === b[1]) };
  }
  const isWide = ["brush", "line", "eraser"].includes(held.tool) && !placesPortals(held);
  const side = isWide && !isGrabbing.value ? held.width : 1;
  const [row, col] = nibCorner(cell, side);
  return { row, col, rows: side, cols: side };
});

function picking(cell: Cell): Stroke | null {
  const base = plan.peek();
  function tapped() {
    takeBrush(brushFor(entryAt(base, cell)));
    return base;
  }
  return isInside(base, cell) ? { through: () => base, tapped } : null;
}

function strokeAt(spot: Spot, held: Kit): Stroke | null {
  const portal = pendingPortal.peek();
  if (portal && placesPortals(held)) return linking(plan.peek(), portal, held);
  return held.tool === "picker" ? picking(cellUnder(spot)) : strokeFrom(plan.peek(), spot, held);
}

function press(spot: Spot, erases: boolean, byKeys: boolean): boolean {
  return batch(() => {
    cancel();
    aim.value = { spot, byKeys };
    const held = { ...kitInHand.peek(), erases: erases || kit.peek().erases };
    const stroke = strokeAt(spot, held);
    if (!stroke) return false;
    active.value = { stroke, kit: held, from: cellUnder(spot), hasLeft: false };
    sketch.value = stroke.through([spot]);
    return true;
  });
}

function drag(spots: Spot[], byKeys: boolean) {
  const now = active.peek();
  batch(() => {
    aim.value = { spot: spots.at(-1) as Spot, byKeys };
    if (!now) return;
    now.hasLeft ||= spots.some((spot) => !sameCell(cellUnder(spot), now.from));
    sketch.value = now.stroke.through(spots);
  });
}

export function lift() {
  const now = active.peek();
  if (!now) return;
  batch(() => {
    const result = (!now.hasLeft && now.stroke.tapped?.()) || shownPlan.peek();
    const waits = placesPortals(now.kit) && !now.hasLeft && !pendingPortal.peek();
    active.value = null;
    commit(result);
    pendingPortal.value = waits ? now.from : null;
  });
}

function cancel() {
  batch(() => {
    active.value = null;
    sketch.value = null;
  });
}

/** Gives up the stroke under way, and a portal that has no exit yet. */
export function abandon() {
  cancel();
  pendingPortal.value = null;
}

// A stroke that outlived its plan or its tool would write over whatever came in between.
plan.subscribe(abandon);
kit.subscribe(abandon);

export const paintingPen: Pen<Spot> = {
  down: (spot, erases) => press(spot, erases, false),
  move: (spots) => drag(spots, false),
  up: lift,
  cancel,
  hover(spot) {
    if (isDrawing.peek() || (!spot && keyCursor.peek())) return;
    const last = aim.peek();
    aim.value = spot ? { spot, byKeys: false } : last && { ...last, isAway: true };
  },
};

const middleOf = ([row, col]: Cell): Spot => [row + 0.5, col + 0.5];

export const moveCursor = (cell: Cell) => drag([middleOf(cell)], true);
export const pressAt = (cell: Cell, erases = false) => press(middleOf(cell), erases, true);
