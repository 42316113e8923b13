/**
 * A world's later grids. Each is kept as the cells in which it differs from the first grid, so
 * that whatever is painted elsewhere is there later too.
 */
import type { World } from "../../api/types";
import { entryOf, isGround } from "./legend";
import type { Plan } from "./plan";

export interface Later {
  at_step: number;
  /** The symbol of each cell that is the later grid's own, by its index. */
  cells: Map<number, string>;
}

type Cells = Pick<Plan, "codes" | "symbols" | "counts" | "legend">;

const firstSymbol = ({ codes, symbols }: Cells, index: number) =>
  symbols[codes[index] as number] as string;

export function laterOf({ grid, changes = [] }: World): Later[] {
  const first = changes.length ? [...grid.join("")] : [];
  return changes.map((change) => {
    const cells = new Map<number, string>();
    [...change.grid.join("")].forEach((symbol, index) => {
      if (symbol !== first[index]) cells.set(index, symbol);
    });
    return { at_step: change.at_step, cells };
  });
}

export function gridWith(first: string[], cols: number, { cells }: Later): string[] {
  const touched = new Map<number, string[]>();
  for (const [index, symbol] of cells) {
    const row = Math.floor(index / cols);
    const line = touched.get(row) ?? [...(first[row] as string)];
    line[index % cols] = symbol;
    touched.set(row, line);
  }
  return first.map((line, row) => touched.get(row)?.join("") ?? line);
}

export const laterSymbols = (changes: Later[]) =>
  new Set(changes.flatMap(({ cells }) => [...new Set(cells.values())]));

export const differences = (first: Cells, { cells }: Later) =>
  [...cells].filter(([index, symbol]) => symbol !== firstSymbol(first, index)).length;

/** The later grid follows the first one again in the cells that are not kept. */
export function keeping(later: Later, keeps: (index: number, symbol: string) => boolean): Later {
  const cells = [...later.cells].filter(([index, symbol]) => keeps(index, symbol));
  return cells.length === later.cells.size ? later : { ...later, cells: new Map(cells) };
}

/** How many cells hold each symbol that is in use. */
function census(first: Cells, cells: Later["cells"]): Map<string, number> {
  const counts = new Map(first.symbols.map((symbol, code) => [symbol, first.counts[code] ?? 0]));
  const add = (symbol: string, more: number) =>
    counts.set(symbol, (counts.get(symbol) ?? 0) + more);
  for (const [index, symbol] of cells) {
    add(firstSymbol(first, index), -1);
    add(symbol, 1);
  }
  return new Map([...counts].filter(([, count]) => count));
}

/** What every grid of a world must agree in: whether it has a start, and the colours of its keys. */
function essentials({ legend }: Cells, counts: Map<string, number>): string {
  const tiles = [...counts.keys()].map((symbol) => entryOf(legend, symbol));
  const keys = tiles.flatMap(({ kind, color }) => (kind === "key" ? [color] : []));
  return JSON.stringify([tiles.some(({ kind }) => kind === "start"), [...new Set(keys)].sort()]);
}

function isSound(first: Cells, { cells }: Later): boolean {
  const counts = census(first, cells);
  const exits = [...counts.keys()].flatMap((symbol) => first.legend[symbol]?.to ?? []);
  return (
    exits.every((exit) => counts.get(exit) === 1 && isGround(entryOf(first.legend, exit))) &&
    essentials(first, counts) === essentials(first, census(first, new Map()))
  );
}

/** If an edit has broken a later grid, its starts, keys and portals become the first grid's. */
export function mended(first: Cells, later: Later): Later {
  if (isSound(first, later)) return later;
  const exits = new Set(Object.values(first.legend).map(({ to }) => to));
  const isFree = (symbol: string) =>
    !exits.has(symbol) && !["start", "key", "portal"].includes(entryOf(first.legend, symbol).kind);
  return keeping(later, (index, symbol) => isFree(symbol) && isFree(firstSymbol(first, index)));
}
