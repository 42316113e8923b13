/** A belief as a heatmap. */
import type { Table } from "../api/packet";
import { type Palette, pixelOf } from "./palette";
import { fullRange, type Scale, SHADES } from "./scale";
import type { Heat } from "./scene";
import { indexOf, pieceAt, type Terrain } from "./terrain";

/** Noise rules out no cell, and a board full of 0.00 would hide those that matter. */
const FAINT = 0.005;

export function beliefHeat(values: Table, scale: Scale): Heat {
  const least = Math.min(FAINT, (fullRange(values)?.[1] ?? 0) / 50);
  const known = Uint8Array.from(values, (chance) => Number(chance > least));
  return { scale, values, known };
}

/** Before a run, every start is as likely as the others. */
export function openingBelief(terrain: Terrain): Table {
  const chances = new Float32Array(terrain.codes.length);
  for (const cell of terrain.starts) chances[indexOf(terrain, cell)] = 1 / terrain.starts.length;
  return chances;
}

/** A pixel a cell. So small, a belief shows only if the walls are pale and its faint parts strong. */
export function beliefImage(terrain: Terrain, chances: Table, palette: Palette): ImageData {
  const image = new ImageData(terrain.cols, terrain.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const [most, wall] = [fullRange(chances)?.[1] ?? 1, pixelOf(palette.line)];
  for (let index = 0; index < pixels.length; index++) {
    const share = (chances[index] || 0) / most;
    const shade = palette.ramps.neutral[Math.round(Math.sqrt(share) * (SHADES - 1))];
    const ground = pieceAt(terrain, index).kind === "wall" ? wall : palette.card.pixel;
    pixels[index] = shade && share > FAINT ? shade.pixel : ground;
  }
  return image;
}
