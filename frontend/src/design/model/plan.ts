/** A world in the form that is quick to edit. A plan never changes: an edit makes a new one. */
import type { World } from "../../api/types";
import { gridWith, type Later, laterOf } from "./changes";
import { fenceFlags, fenceList } from "./fences";
import type { Legend } from "./legend";
import type { Size } from "./shapes";

export type Rules = Required<Omit<World, "grid" | "legend" | "fences" | "changes">>;
export type MoveName = Rules["moves"][number];

export interface Plan extends Size {
  /** [rows × cols] indices into `symbols`. */
  codes: Uint16Array;
  /** [rows × cols] flags for each cell's right and lower side. */
  fences: Uint8Array;
  symbols: string[];
  /** How many cells hold each symbol. */
  counts: number[];
  legend: Legend;
  changes: Later[];
  rules: Rules;
}

export const MAX_SIDE = 1024;

const DEFAULT_RULES: Rules = {
  format: 1,
  name: "",
  description: "",
  moves: ["up", "right", "down", "left"],
  step_reward: -1,
  bump_reward: null,
  slip: 0,
  slip_to: "sides",
  terminals_pay: "on_entry",
  gamma: 0.99,
  max_steps: null,
  observation: "cell",
  sensor_noise: 0,
};

/** Past this many moves from start to goal, the usual discount would hide the goal. */
const LONGEST_DISCOUNTED_WALK = 200;

export function planOf(world: World): Plan {
  const { grid, legend = {}, fences = [], changes, ...rules } = world;
  const size = { rows: grid.length, cols: [...(grid[0] ?? "")].length };
  const codes = new Uint16Array(size.rows * size.cols);
  const codeOf = new Map<string, number>();
  let index = 0;
  for (const line of grid) {
    for (const symbol of line) {
      if (!codeOf.has(symbol)) codeOf.set(symbol, codeOf.size);
      codes[index++] = codeOf.get(symbol) as number;
    }
  }
  const symbols = [...codeOf.keys()];
  const cells = { codes, symbols, counts: tally(codes, symbols), fences: fenceFlags(size, fences) };
  return {
    ...size,
    ...cells,
    legend,
    changes: laterOf(world),
    rules: { ...DEFAULT_RULES, ...rules },
  };
}

export function tally(codes: Uint16Array, symbols: string[]): number[] {
  const counts = new Uint32Array(symbols.length);
  for (const code of codes) (counts[code] as number)++;
  return [...counts];
}

function gridOf({ rows, cols, codes, symbols }: Plan): string[] {
  const points = symbols.map((symbol) => symbol.codePointAt(0) as number);
  const line = new Array<number>(cols);
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; col++) {
      line[col] = points[codes[row * cols + col] as number] as number;
    }
    return String.fromCodePoint(...line);
  });
}

export function worldOf(plan: Plan): World {
  const { format, name, description, ...rules } = plan.rules;
  const layout = { grid: gridOf(plan), legend: plan.legend, fences: fenceList(plan) };
  const changes = plan.changes.map((later) => ({
    at_step: later.at_step,
    grid: gridWith(layout.grid, plan.cols, later),
  }));
  return { format, name, description, ...layout, ...rules, changes };
}

/** Open floor, with a start and a goal in opposite corners where there is room for both. */
export function blankWorld({ rows, cols }: Size): World {
  const cells = `S${".".repeat(Math.max(rows * cols - 2, 0))}G`;
  const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  return rows + cols > LONGEST_DISCOUNTED_WALK ? { grid, gamma: 1 } : { grid };
}

const wordless = ({ name, description, ...rules }: Rules) => JSON.stringify(rules);

/** Whether two plans are known to differ in their name and description at most. */
export const sameProblem = (a: Plan, b: Plan) =>
  a.codes === b.codes &&
  a.fences === b.fences &&
  a.legend === b.legend &&
  a.changes === b.changes &&
  wordless(a.rules) === wordless(b.rules);

export const withRules = (plan: Plan, rules: Partial<Rules>): Plan => ({
  ...plan,
  rules: { ...plan.rules, ...rules },
});
