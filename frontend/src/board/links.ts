/** The steps of a path between neighbouring cells, for marks that must make way for them. */
import type { Cell } from "../api/types";
import { ROOM_FOR, type Scene, type Surface } from "./scene";
import { indexOf, pieceAt, sameCell } from "./terrain";

/** Whether a tab of the path lies on the way from one cell to another. */
export type IsTabbed = (from: Cell, to: Cell) => boolean;

/** The stretch of the path that is walked with just the keys of the layer on show. */
export function legOf({ path = [], terrain, held = 0 }: Scene): Cell[] {
  if (!terrain.keyColors.length) return path;
  let passed = 0;
  return path.filter((cell) => {
    const [before, piece] = [passed, pieceAt(terrain, indexOf(terrain, cell))];
    if (piece.kind === "key") passed |= piece.bit;
    return before === held || passed === held;
  });
}

export function tabsOf({ view }: Surface, scene: Scene): IsTabbed {
  if (view.size < ROOM_FOR.numbers) return () => false;
  const [{ terrain }, leg] = [scene, legOf(scene)];
  const next = new Map(leg.map((cell, step) => [indexOf(terrain, cell), leg[step + 1]]));
  return (from, to) => sameCell(to, next.get(indexOf(terrain, from)));
}
