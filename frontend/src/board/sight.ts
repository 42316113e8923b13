/** Partial sight: the agent's sensors, and which cells look alike to it. */
import type { Cell } from "../api/types";
import { clamp, type Point } from "./camera";
import { tileShape } from "./fills";
import { DARK_INK } from "./palette";
import { circle, eachCell, fill, inBox, placed, square, stroke, write } from "./pen";
import { ROOM_FOR, type Scene, type Surface } from "./scene";
import { Shape } from "./shape";
import { letterOf, NO_SIGN, type Sensing, SIDES } from "./signs";
import { indexOf } from "./terrain";

// In a box where the agent's body has a radius of 50. Sensors are drawn as for the upper side.
const SENSOR = new Shape("M-34-72H34");
const WHISKER = new Shape("M0-50V-62");
const CROSS = new Shape("M-15-87L15-57M15-87L-15-57");
const BLINDFOLD = new Shape("M-44-8H44");
const EQUALS = new Shape("M-22-14H22M-22 14H22");

/** A bar for each wall that it reads, and a cross over each wrong reading. */
export function drawSensors(surface: Surface, at: Point, radius: number, sensing: Sensing) {
  const { ctx, palette } = surface;
  function cased(shape: Shape, colour: string, width: number) {
    stroke(ctx, shape, palette.card.css, width + 10);
    stroke(ctx, shape, colour, width);
  }
  inBox(surface, at, 2 * radius, () => {
    if (!sensing) return stroke(ctx, BLINDFOLD, DARK_INK, 24);
    SIDES.forEach((_, bit) => {
      placed(ctx, [0, 0], 1, (bit * Math.PI) / 2, () => {
        if ((sensing.reading >> bit) & 1) cased(SENSOR, palette.text, 15);
        else stroke(ctx, WHISKER, palette.text, 7);
        if ((sensing.wrong >> bit) & 1) cased(CROSS, palette.wrong, 12);
      });
    });
  });
}

/** The agent's look-alikes get a disc in the upper right corner, a chosen cell's a square below. */
export function drawLookAlikes(surface: Surface, { sight, terrain, agent }: Scene) {
  const { ctx, view, palette } = surface;
  if (!sight || view.size < ROOM_FOR.arrows) return;
  const { signs, chosen } = sight;
  const side = clamp(view.size / 4, view.size >= ROOM_FOR.tiles ? 9 : 5, 20);
  const reach = (view.size - side) / 2 - view.size / 16;
  function badge(cell: Cell, down: number, shape: Shape, colour: string, ink: string) {
    const own = indexOf(terrain, cell);
    if (signs[own] === NO_SIGN) return;
    eachCell(surface, (index, [x, y]) => {
      if (signs[index] !== signs[own] || index === own) return;
      inBox(surface, [x + reach, y + down], side, () => {
        fill(ctx, shape, colour);
        stroke(ctx, shape, ink, 7);
        if (side >= 8) stroke(ctx, EQUALS, ink, 12);
      });
    });
  }
  if (agent && sight.marksAgent)
    badge(agent.cell, -reach, circle([0, 0], 50), palette.agent, DARK_INK);
  if (chosen) badge(chosen, reach, square([0, 0], 96, 14), palette.text, palette.card.css);
}

/** Neighbouring signs get hues that lie far apart. */
const tintOf = (sign: number) => `hsl(${(sign * 157.5 + 200) % 360} 75% 55% / 0.3)`;

/** Cells that look alike share a tint and a letter. The tints go under the tiles' own art. */
export function drawSigns(surface: Surface, { lettered }: Scene, part: "tints" | "letters") {
  const { ctx, view, palette } = surface;
  if (!lettered || view.size < ROOM_FOR.arrows) return;
  const [side, radius] = tileShape(view);
  const size = Math.min(22, Math.max(8, Math.round(5 + view.size / 5)));
  eachCell(surface, (index, centre) => {
    const sign = lettered[index] ?? NO_SIGN;
    if (sign === NO_SIGN) return;
    if (part === "tints") fill(ctx, square(centre, side, radius), tintOf(sign));
    else write(ctx, letterOf(sign), centre, { size, colour: palette.text, weight: 650 });
  });
}
