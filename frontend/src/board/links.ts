/** The steps of a path between neighbouring cells, for marks that must make way for them. */
import type { Cell } from "../api/types";
import { ROOM_FOR, type Scene, type Surface } from "./scene";
import { indexOf, sameCell } from "./terrain";

/** Whether a tab of the path lies on the way from one cell to another. */
export type IsTabbed = (from: Cell, to: Cell) => boolean;

export function tabsOf({ view }: Surface, { path = [], terrain }: Scene): IsTabbed {
  if (view.size < ROOM_FOR.numbers) return () => false;
  const next = new Map(path.map((cell, step) => [indexOf(terrain, cell), path[step + 1]]));
  return (from, to) => sameCell(to, next.get(indexOf(terrain, from)));
}
