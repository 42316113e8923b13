/** A world as the board draws it: one small number a cell, so that a million cells are cheap. */
import type { Cell, Tile, World } from "../api/types";

export interface Piece extends Tile {
  symbol: string;
  /** Ground with a reward of its own. */
  pays: boolean;
  /** A portal leads here. */
  isExit: boolean;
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
}

const STRAIGHT_MOVES = ["up", "right", "down", "left"];
const MOST_LANDMARKS = 64;

export const isGround = ({ kind }: Tile) => kind === "floor" || kind === "start";
/** Whether the agent chooses moves here, which is what gives a cell a value worth showing. */
export const holdsValue = (tile: Tile) => isGround(tile) || tile.kind === "portal";
export const sameCell = (a: Cell, b: Cell | null | undefined) => a[0] === b?.[0] && a[1] === b[1];
export const indexOf = ({ cols }: Terrain, [row, col]: Cell) => row * cols + col;

export const pieceAt = (terrain: Terrain, index: number) =>
  terrain.pieces[terrain.codes[index] ?? 0] as Piece;

/** Where a move points on the screen, as [x, y]. Its name says so: "up_left". */
export function directionOf(move: string): [number, number] {
  const along = (forward: string, back: string) => +move.includes(forward) - +move.includes(back);
  return [along("right", "left"), along("down", "up")];
}

export const hasDiagonals = ({ moves }: Terrain) => moves.some((move) => move.includes("_"));

function piecesOf(world: World, tiles: Record<string, Tile>): Piece[] {
  const exits = new Set(Object.values(tiles).map((tile) => tile.to));
  return Object.entries(tiles).map(([symbol, tile]) => ({
    ...tile,
    symbol,
    pays: isGround(tile) && world.legend?.[symbol]?.reward != null,
    isExit: exits.has(symbol),
  }));
}

export function buildTerrain(world: World, tiles: Record<string, Tile>): Terrain {
  const pieces = piecesOf(world, tiles);
  const codeOf = new Map(pieces.map((piece, code) => [piece.symbol, code]));
  const rows = world.grid.length;
  const cols = [...(world.grid[0] ?? "")].length;
  const codes = new Uint16Array(rows * cols);
  let index = 0;
  for (const line of world.grid) {
    for (const symbol of line) codes[index++] = codeOf.get(symbol) ?? 0;
  }

  function landmarks(kind: Tile["kind"]): Cell[] {
    const wanted = pieces.map((piece) => piece.kind === kind);
    const cells: Cell[] = [];
    for (let at = 0; at < codes.length && cells.length < MOST_LANDMARKS; at++) {
      if (wanted[codes[at] ?? 0]) cells.push([Math.floor(at / cols), at % cols]);
    }
    return cells;
  }

  const { fences = [], moves = STRAIGHT_MOVES } = world;
  const [starts, goals] = [landmarks("start"), landmarks("goal")];
  return { rows, cols, pieces, codes, fences, moves, starts, goals };
}

/** One tile alone, for a key or a palette. */
export function swatchOf(piece: Piece): Terrain {
  const bare = { fences: [], moves: [], starts: [], goals: [] };
  return { rows: 1, cols: 1, pieces: [piece], codes: new Uint16Array(1), ...bare };
}
