/** A plan as the board draws it. */
import type { Tile } from "../../api/types";
import { type Terrain, terrainOf } from "../../board/terrain";
import { fenceList } from "./fences";
import { entryOf, FLOOR, tileOf } from "./legend";
import type { Plan } from "./plan";

export function terrainFor(plan: Plan): Terrain {
  const { rows, cols, codes, symbols, counts, legend, rules } = plan;
  const tiles = symbols.map((symbol, code): [string, Tile] => [
    symbol,
    tileOf(counts[code] ? entryOf(legend, symbol) : FLOOR, rules.step_reward),
  ]);
  const world = { legend, fences: fenceList(plan), moves: rules.moves };
  return terrainOf(world, tiles, rows, cols, codes);
}
