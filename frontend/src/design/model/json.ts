/** A world as text for people to edit, and the place in that text of any fault. */
import type { World } from "../../api/types";

export type Path = (string | number)[];

export interface Fault {
  message: string;
  /** An offset into the text. */
  at: number;
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${members(value, inline).join(", ")}}`;
}

const members = (object: object, write: (value: unknown, key: string) => string) =>
  Object.entries(object).map(([key, value]) => `${JSON.stringify(key)}: ${write(value, key)}`);

function laterGrid({ at_step, grid }: NonNullable<World["changes"]>[number]): string {
  return `{"at_step": ${at_step}, "grid": [\n      ${grid.map(inline).join(",\n      ")}\n    ]}`;
}

function stacked(value: unknown, key: string): string {
  const isList = key === "grid" || key === "fences" || key === "changes";
  if (!isList && key !== "legend") return inline(value);
  const lines = isList
    ? (value as never[]).map(key === "changes" ? laterGrid : inline)
    : members(value as object, inline);
  const [open, close] = isList ? "[]" : "{}";
  return lines.length ? `${open}\n    ${lines.join(",\n    ")}\n  ${close}` : inline(value);
}

/** A row, a legend entry or a fence a line, so that the grid looks like the board. */
export const textOf = (world: World) => `{\n  ${members(world, stacked).join(",\n  ")}\n}\n`;

const SPACE = /[ \t\r\n]*/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON bars them from strings
const STRING = /"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const DEEPEST = 32;

/** Walks JSON for its positions, which `JSON.parse` does not give. */
class Scanner {
  at = 0;
  /** Where the deepest part of `wanted` that exists begins. */
  found = 0;

  constructor(
    private readonly text: string,
    private readonly wanted: Path,
  ) {}

  document() {
    this.value(0, true);
    if (this.next()) throw new SyntaxError("Nothing may follow the world's closing brace");
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const token = pattern.exec(this.text)?.[0];
    this.at += token?.length ?? 0;
    return token;
  }

  private next(): string | undefined {
    this.match(SPACE);
    return this.text[this.at];
  }

  private skip(character: string): boolean {
    const isThere = this.next() === character;
    if (isThere) this.at++;
    return isThere;
  }

  private string(expected: string): string {
    const isOpened = this.next() === '"';
    const token = this.match(STRING);
    if (token) return token;
    throw new SyntaxError(isOpened ? "This text has no closing quote, or a stray \\" : expected);
  }

  private value(depth: number, isWanted: boolean) {
    if (depth > DEEPEST) throw new SyntaxError("This is nested too deeply");
    if (this.skip("{")) this.items("}", depth, isWanted);
    else if (this.skip("[")) this.items("]", depth, isWanted);
    else if (!this.match(LITERAL)) this.string("Expected a value, with any text in double quotes");
  }

  private key(): string {
    const key = JSON.parse(this.string("Expected a name in double quotes"));
    if (!this.skip(":")) throw new SyntaxError("Expected a colon");
    return key;
  }

  private items(close: string, depth: number, isWanted: boolean) {
    if (this.skip(close)) return;
    for (let index = 0; ; index++) {
      this.next();
      const start = this.at;
      const name = close === "}" ? this.key() : index;
      const isOnPath = isWanted && name === this.wanted[depth];
      if (isOnPath) this.found = start;
      this.value(depth + 1, isOnPath);
      const end = this.at;
      if (this.skip(close)) return;
      const hasComma = this.skip(",");
      if (hasComma && this.next() !== close) continue;
      this.at = end;
      throw new SyntaxError(hasComma ? "The last item takes no comma" : `Expected , or ${close}`);
    }
  }
}

export function syntaxFault(text: string): Fault | null {
  const scanner = new Scanner(text, []);
  try {
    scanner.document();
    return null;
  } catch (error) {
    return { message: (error as SyntaxError).message, at: scanner.at };
  }
}

/** Where a path such as ["legend", "~", "slip"] leads in sound JSON, as far as it goes. */
export function locate(text: string, path: Path): number {
  const scanner = new Scanner(text, path);
  scanner.document();
  return scanner.found;
}

/** Counted from 1, as editors do. */
export const lineAt = (text: string, at: number) => text.slice(0, at).split("\n").length;
