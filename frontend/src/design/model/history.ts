/** Undo and redo. A step keeps only the cells that differ, and all steps share a budget. */
import type { Plan } from "./plan";

export interface Draft {
  plan: Plan;
  /** Tells one document from another: it changes when a different world is opened. */
  origin: number;
  /** Changes when the cells all move at once, so that an older answer no longer fits them. */
  layout: number;
  /** Changes with every edit, and comes back with an undo. */
  version: number;
}

type Cells = Uint8Array | Uint16Array;

/** The values to write at some indices, or without indices the whole table. */
interface Patch<Table extends Cells> {
  at?: Uint32Array;
  values: Table;
}

/** How to get from one draft to its neighbour in time. */
interface Step extends Omit<Draft, "plan"> {
  rest: Omit<Plan, "codes" | "fences">;
  codes: Patch<Uint16Array>;
  fences: Patch<Uint8Array>;
}

export interface History {
  present: Draft;
  /** The nearest step is the last, in both. */
  past: Step[];
  future: Step[];
}

export const MOST_BYTES = 64 * 2 ** 20;
const MOST_STEPS = 1000;

function patchBetween<Table extends Cells>(from: Table, to: Table, aligned: boolean): Patch<Table> {
  if (!aligned) return { values: to };
  const most = to.byteLength / (Uint32Array.BYTES_PER_ELEMENT + to.BYTES_PER_ELEMENT);
  const at: number[] = [];
  for (let index = 0; from !== to && index < to.length; index++) {
    if (from[index] !== to[index] && at.push(index) > most) return { values: to };
  }
  const values = to.slice(0, at.length).map((_, order) => to[at[order] as number] as number);
  return { at: Uint32Array.from(at), values: values as Table };
}

function patched<Table extends Cells>(table: Table, { at, values }: Patch<Table>): Table {
  if (!at) return values;
  const copy = at.length ? (table.slice() as Table) : table;
  at.forEach((index, order) => {
    copy[index] = values[order] as number;
  });
  return copy;
}

function stepBetween({ plan: from }: Draft, { plan, ...marks }: Draft): Step {
  const { codes, fences, ...rest } = plan;
  const aligned = from.rows === plan.rows && from.cols === plan.cols;
  return {
    ...marks,
    rest,
    codes: patchBetween(from.codes, codes, aligned),
    fences: patchBetween(from.fences, fences, aligned),
  };
}

function taken({ plan }: Draft, { rest, codes, fences, ...marks }: Step): Draft {
  const cells = { codes: patched(plan.codes, codes), fences: patched(plan.fences, fences) };
  return { ...marks, plan: { ...rest, ...cells } };
}

export const bytesOf = ({ codes, fences }: Step) =>
  [codes.at, codes.values, fences.at, fences.values].reduce(
    (sum, table) => sum + (table?.byteLength ?? 0),
    0,
  );

/** The nearest steps that fit in a number of bytes. */
export function nearest(steps: Step[], bytes: number): Step[] {
  let total = 0;
  const tooFar = steps.findLastIndex((step) => {
    total += bytesOf(step);
    return total > bytes;
  });
  return steps.slice(tooFar + 1).slice(-MOST_STEPS);
}

export const historyOf = (present: Draft): History => ({ present, past: [], future: [] });

export function recorded({ present, past }: History, next: Draft): History {
  const steps = [...past, stepBetween(next, present)];
  return { present: next, past: nearest(steps, MOST_BYTES), future: [] };
}

export function undone(history: History): History {
  const step = history.past.at(-1);
  if (!step) return history;
  const present = taken(history.present, step);
  const future = [...history.future, stepBetween(present, history.present)];
  return { present, past: history.past.slice(0, -1), future };
}

const reversed = ({ present, past, future }: History) => ({ present, past: future, future: past });

export const redone = (history: History): History => reversed(undone(reversed(history)));

/** Replaces the latest change, so that a slider's whole drag is undone at once. */
export const amended = (history: History, next: Draft) => recorded(undone(history), next);
