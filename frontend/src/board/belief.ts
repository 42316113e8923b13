/** A belief as a heatmap. */
import type { Table } from "../api/packet";
import { fullRange, type Scale } from "./scale";
import type { Heat } from "./scene";

/** Noise rules out no cell, and a board full of 0.00 would hide those that matter. */
const FAINT = 0.005;

export function beliefHeat(values: Table, scale: Scale): Heat {
  const least = Math.min(FAINT, (fullRange(values)?.[1] ?? 0) / 50);
  const known = Uint8Array.from(values, (chance) => Number(chance > least));
  return { scale, values, known };
}
