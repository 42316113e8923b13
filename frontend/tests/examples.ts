/** Small values in the server's shapes, for tests to vary. */
import type { Move, Tile } from "../src/api/types";

export function tile(fields: Partial<Tile> = {}): Tile {
  const plain = { reward: -1, reward_std: 0, slip: null, mirrored: false, wind: null, to: null };
  return { kind: "floor", color: null, ...plain, ...fields };
}

/** A plain step to the right from row 1, column 1. */
export function move(fields: Partial<Move> = {}): Move {
  const events = { slipped: false, bumped: false, fell: false, jumped: false };
  const ends = { terminated: false, truncated: false };
  const step = { step: 1, held: 0, action: "right", heading: "right", reward: -1 } as const;
  return { ...step, cell: [1, 1], landed: [1, 2], to: [1, 2], ...events, ...ends, ...fields };
}
