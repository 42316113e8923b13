/** One change to a plan's cells. It keeps the legend in step, and every portal and later grid valid. */
import { keeping, type Later, laterSymbols, mended } from "./changes";
import {
  DEFAULT_KINDS,
  type Entry,
  EXIT_SYMBOLS,
  entryOf,
  FLOOR,
  freeSymbol,
  hintsFor,
  isGround,
  type Legend,
  sameEntry,
  written,
} from "./legend";
import { type Plan, tally } from "./plan";

type Cells = Pick<Plan, "symbols" | "counts" | "legend" | "changes">;

/** Those of any of the world's grids. */
const usedSymbols = ({ symbols, counts, changes }: Cells) => [
  ...new Set([...symbols.filter((_, code) => counts[code]), ...laterSymbols(changes)]),
];

/** The symbols that a portal leads to. Each must be in the grid exactly once. */
export const exitsOf = (cells: Cells) =>
  new Set(usedSymbols(cells).flatMap((symbol) => cells.legend[symbol]?.to ?? []));

export class Edit {
  readonly symbols: string[];
  readonly legend: Legend;
  counts: number[];
  changes: Later[];
  private codes: Uint16Array;
  private readonly exits: Set<string>;
  /** The cells that this edit has put something on other than floor or wall. */
  private readonly claimed = new Set<number>();
  private readonly made = new Set<string>();

  constructor(private readonly base: Plan) {
    this.symbols = [...base.symbols];
    this.counts = [...base.counts];
    this.legend = { ...base.legend };
    this.codes = base.codes;
    this.changes = base.changes;
    this.exits = exitsOf(base);
  }

  codeAt = (index: number) => this.codes[index] as number;
  symbolOf = (code: number) => this.symbols[code] as string;
  entry = (code: number) => entryOf(this.legend, this.symbolOf(code));
  isExit = (code: number) => this.exits.has(this.symbolOf(code));

  put(index: number, code: number) {
    const old = this.codeAt(index);
    if (old === code) return;
    if (this.codes === this.base.codes) this.codes = this.codes.slice();
    this.codes[index] = code;
    (this.counts[old] as number)--;
    (this.counts[code] as number)++;
    if (this.changes.length && !this.isPlain(code)) this.claimed.add(index);
  }

  /** Takes whole new grids, which may be of another size. */
  replaceCells(codes: Uint16Array, changes: Later[]) {
    this.changes = changes;
    this.codes = codes;
    this.counts = tally(codes, this.symbols);
  }

  /** Finds the symbol for a tile, or makes one. An exit's symbol is never shared. */
  codeFor(entry: Entry): number {
    const known = Object.keys({ ...DEFAULT_KINDS, ...this.legend }).find(
      (symbol) => !this.exits.has(symbol) && sameEntry(entryOf(this.legend, symbol), entry),
    );
    return this.codeOf(known ?? this.make(entry, hintsFor(entry)));
  }

  /** Makes the cell one that portals can lead to, and returns its symbol. */
  exitAt(index: number): string {
    const code = this.codeAt(index);
    if (this.isExit(code)) return this.symbolOf(code);
    const symbol = this.make(isGround(this.entry(code)) ? this.entry(code) : FLOOR, EXIT_SYMBOLS);
    this.exits.add(symbol);
    this.put(index, this.codeOf(symbol));
    return symbol;
  }

  redefine(code: number, entry: Entry) {
    const symbol = this.symbolOf(code);
    if (!sameEntry(this.entry(code), entry)) this.legend[symbol] = written(symbol, entry);
  }

  /** If nothing has changed, the plan is the one that the edit began from. */
  finish(): Plan {
    this.closeDeadPortals();
    this.mendChanges();
    this.releaseExits();
    this.dropUnused();
    this.preferDefaults();
    const { base, codes, symbols, counts, legend, changes } = this;
    const isSame = codes === base.codes && JSON.stringify(legend) === JSON.stringify(base.legend);
    return isSame ? base : { ...base, codes, symbols, counts, legend, changes };
  }

  private countOf = (symbol: string) => this.counts[this.symbols.indexOf(symbol)] ?? 0;
  private isUsed = (symbol: string) =>
    this.countOf(symbol) > 0 || laterSymbols(this.changes).has(symbol);
  private isFree = (symbol: string) => !(symbol in this.legend) && !this.isUsed(symbol);
  private isPlain = (code: number) =>
    !this.isExit(code) && ["floor", "wall"].includes(this.entry(code).kind);

  private codeOf(symbol: string): number {
    if (!this.symbols.includes(symbol)) {
      this.symbols.push(symbol);
      this.counts.push(0);
    }
    return this.symbols.indexOf(symbol);
  }

  private make(entry: Entry, hints: string): string {
    const symbol = freeSymbol(hints, (each) => this.isFree(each) && !this.exits.has(each));
    this.legend[symbol] = written(symbol, entry);
    this.made.add(symbol);
    return symbol;
  }

  private swapAll(from: number, to: number) {
    let index = this.codes.indexOf(from);
    for (; index >= 0; index = this.codes.indexOf(from, index + 1)) this.put(index, to);
  }

  private closeDeadPortals() {
    for (const symbol of usedSymbols(this)) {
      const to = this.legend[symbol]?.to;
      if (!to || (this.countOf(to) === 1 && isGround(entryOf(this.legend, to)))) continue;
      this.swapAll(this.codeOf(symbol), this.codeFor(FLOOR));
    }
  }

  /** A goal, say, that is put where a later grid has a wall must not vanish under it. */
  private mendChanges() {
    if (!this.changes.length) return;
    const { codes, symbols, counts, legend } = this;
    this.changes = this.changes
      .map((later) => keeping(later, (index) => !this.claimed.has(index)))
      .map((later) => mended({ codes, symbols, counts, legend }, later));
  }

  /** An exit that no portal leads to any more is ordinary ground again. */
  private releaseExits() {
    const needed = exitsOf(this);
    for (const symbol of this.exits) {
      if (needed.has(symbol) || symbol in DEFAULT_KINDS || !this.countOf(symbol)) continue;
      this.swapAll(this.codeOf(symbol), this.codeFor(entryOf(this.legend, symbol)));
    }
  }

  /** An entry that was written before any cell used it stays: its author may be about to. */
  private dropUnused() {
    for (const symbol of [...usedSymbols(this.base), ...this.made]) {
      if (!this.isUsed(symbol)) delete this.legend[symbol];
    }
  }

  /** A new goal is called G if no other is, and so on. */
  private preferDefaults() {
    for (const symbol of this.made) {
      const entry = entryOf(this.legend, symbol);
      const home = Object.keys(DEFAULT_KINDS).find((each) => DEFAULT_KINDS[each] === entry.kind);
      if (!home || entry.kind === "floor" || this.exits.has(symbol) || !this.isFree(home)) continue;
      this.swapAll(this.codeOf(symbol), this.codeOf(home));
      const fields = written(home, entry);
      if (Object.keys(fields).length) this.legend[home] = fields;
      delete this.legend[symbol];
    }
  }
}
