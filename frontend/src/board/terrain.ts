/** A world as the board draws it: one small number a cell, so that a million cells are cheap. */
import type { Cell, Tile, World } from "../api/types";

export interface Piece extends Tile {
  symbol: string;
  /** Ground with a reward of its own. */
  pays: boolean;
  /** A portal leads here. */
  isExit: boolean;
  /** For a key or a door, the bit of its colour among the keys held; 0 if there is no such key. */
  bit: number;
  /** Which shape stands for that colour. */
  mark: number;
}

export interface Terrain {
  rows: number;
  cols: number;
  pieces: Piece[];
  /** [rows × cols] indices into `pieces`. */
  codes: Uint16Array;
  fences: NonNullable<World["fences"]>;
  moves: string[];
  starts: Cell[];
  goals: Cell[];
  /** Keys and doors. */
  locks: Cell[];
  /** The colours that have a key, in the order of their bits. */
  keyColors: string[];
}

type Tiles = [symbol: string, tile: Tile][];
type Rules = Pick<World, "legend" | "fences" | "moves">;

const STRAIGHT_MOVES = ["up", "right", "down", "left"];
const MAY_PAY: Tile["kind"][] = ["floor", "start", "key", "door"];
const MOST_LANDMARKS = 64;

export const isLock = ({ kind }: Tile) => kind === "key" || kind === "door";
export const isHeld = ({ bit }: Piece, held = 0) => Boolean(bit & held);
/** Once its key is held, a door or the key's own cell is ground like any other. */
export const isGround = (piece: Piece, held = 0) =>
  piece.kind === "floor" || piece.kind === "start" || isHeld(piece, held);
/** Whether the agent chooses moves here, which is what gives a cell a value worth showing. */
export const holdsValue = (piece: Piece, held = 0) =>
  isGround(piece, held) || piece.kind === "portal";
export const sameCell = (a: Cell, b: Cell | null | undefined) => a[0] === b?.[0] && a[1] === b[1];
export const indexOf = ({ cols }: Terrain, [row, col]: Cell) => row * cols + col;

export const pieceAt = (terrain: Terrain, index: number) =>
  terrain.pieces[terrain.codes[index] ?? 0] as Piece;

/** Where a move points on the screen, as [x, y]. Its name says so: "up_left". */
export function directionOf(move: string): [number, number] {
  const along = (forward: string, back: string) => +move.includes(forward) - +move.includes(back);
  return [along("right", "left"), along("down", "up")];
}

/** The goals, or failing those the first cell that pays. */
export function rewardCells({ goals, codes, pieces, cols }: Terrain): Cell[] {
  if (goals.length) return goals;
  const at = codes.findIndex((code) => (pieces[code]?.reward ?? 0) > 0);
  return at < 0 ? [] : [[Math.floor(at / cols), at % cols]];
}

/** The cells one move away on which the agent chooses moves. */
export function groundBeside(terrain: Terrain, [row, col]: Cell): Cell[] {
  const around = terrain.moves.map(directionOf).map(([dx, dy]): Cell => [row - dy, col - dx]);
  return around.filter(([r, c]) => {
    const isInside = r >= 0 && c >= 0 && r < terrain.rows && c < terrain.cols;
    return isInside && isGround(pieceAt(terrain, indexOf(terrain, [r, c])));
  });
}

export const hasDiagonals = ({ moves }: Terrain) => moves.some((move) => move.includes("_"));

/** The server sorts by code point; JavaScript's own order differs past U+FFFF. */
const sortKey = (text: string) =>
  Array.from(text, (letter) => letter.codePointAt(0)?.toString(16).padStart(6, "0")).join("");

function colorsOf(tiles: Tiles, kind: Tile["kind"]): string[] {
  const colors = tiles.flatMap(([, tile]) => (tile.kind === kind && tile.color) || []);
  return [...new Set(colors)].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}

function piecesOf(world: Rules, tiles: Tiles, keyColors: string[]): Piece[] {
  const colors = [...keyColors, ...colorsOf(tiles, "door").filter((c) => !keyColors.includes(c))];
  const exits = new Set(tiles.map(([, tile]) => tile.to));
  return tiles.map(([symbol, tile]) => ({
    ...tile,
    symbol,
    pays: MAY_PAY.includes(tile.kind) && world.legend?.[symbol]?.reward != null,
    isExit: exits.has(symbol),
    bit: tile.color && keyColors.includes(tile.color) ? 1 << keyColors.indexOf(tile.color) : 0,
    mark: Math.max(0, colors.indexOf(tile.color ?? "")),
  }));
}

export function buildTerrain(world: World, tiles: Record<string, Tile>): Terrain {
  const codeOf = new Map(Object.keys(tiles).map((symbol, code) => [symbol, code]));
  const [rows, cols] = [world.grid.length, [...(world.grid[0] ?? "")].length];
  const codes = new Uint16Array(rows * cols);
  let index = 0;
  for (const line of world.grid) {
    for (const symbol of line) codes[index++] = codeOf.get(symbol) ?? 0;
  }
  return terrainOf(world, Object.entries(tiles), rows, cols, codes);
}

/** The array's own search is several times as fast as a loop, and this runs during a stroke. */
function firstPlacesOf(code: number, codes: Uint16Array): number[] {
  const places: number[] = [];
  let at = codes.indexOf(code);
  for (; at >= 0 && places.length < MOST_LANDMARKS; at = codes.indexOf(code, at + 1))
    places.push(at);
  return places;
}

/** `codes` index `tiles`. A key that no cell holds has no layer, and opens nothing. */
export function terrainOf(
  world: Rules,
  tiles: Tiles,
  rows: number,
  cols: number,
  codes: Uint16Array,
): Terrain {
  const keys = tiles.filter(([, { kind }], code) => kind === "key" && codes.includes(code));
  const keyColors = colorsOf(keys, "key");
  const pieces = piecesOf(world, tiles, keyColors);

  const landmarks = (...kinds: Tile["kind"][]): Cell[] =>
    pieces
      .flatMap((piece, code) => (kinds.includes(piece.kind) ? firstPlacesOf(code, codes) : []))
      .sort((a, b) => a - b)
      .slice(0, MOST_LANDMARKS)
      .map((at) => [Math.floor(at / cols), at % cols]);

  const { fences = [], moves = STRAIGHT_MOVES } = world;
  const [starts, goals] = [landmarks("start"), landmarks("goal")];
  const locks = landmarks("key", "door");
  return { rows, cols, pieces, codes, fences, moves, starts, goals, locks, keyColors };
}

/** One tile alone, for a key or a palette. */
export function swatchOf(piece: Piece): Terrain {
  const bare = { fences: [], moves: [], starts: [], goals: [], locks: [], keyColors: [] };
  return { rows: 1, cols: 1, pieces: [piece], codes: new Uint16Array(1), ...bare };
}

/** The key whose colour has the given place among the key colours. */
export const keySwatch = (color: string, mark: number) =>
  swatchOf({ kind: "key", color, mark, bit: 1 << mark } as Piece);
