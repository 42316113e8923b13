/** Short ways to make plans and to draw on them. */
import type { Cell, World } from "../src/api/types";
import type { Spot } from "../src/board/camera";
import { type Brush, type BrushId, newBrush } from "../src/design/model/brushes";
import { type Plan, planOf, worldOf } from "../src/design/model/plan";
import { type Kit, strokeFrom } from "../src/design/model/strokes";

export const plan = (grid: string[], more: Partial<World> = {}) => planOf({ grid, ...more });
export const gridOf = (of: Plan) => worldOf(of).grid;

export function kit(id: BrushId, settings: Partial<Brush> = {}, more: Partial<Kit> = {}): Kit {
  const plain = { tool: "brush", width: 1, solid: false, erases: false, byKeys: false } as const;
  return { ...plain, brush: { ...newBrush(id), ...settings }, ...more };
}

/** Presses on the first spot, drags through the rest and lets go. */
export function dragThrough(base: Plan, held: Kit, ...spots: Spot[]): Plan {
  const stroke = strokeFrom(base, spots[0] as Spot, held);
  const drawn = spots.map((spot) => stroke?.through([spot]));
  return (spots.length === 1 && stroke?.tapped?.()) || (drawn.at(-1) ?? base);
}

export const draw = (base: Plan, held: Kit, ...cells: Cell[]) =>
  dragThrough(base, held, ...cells.map(([row, col]): Spot => [row + 0.5, col + 0.5]));

/** Whole numbers below a limit, the same on every run. */
export function dice(seed: number) {
  let state = seed;
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
