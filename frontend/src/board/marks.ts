/** What is written on the cells: numbers, and the rings that mark wrong arrows. */

import type { Colouring } from "./fills";
import { circle, eachCell, fill, stroke, write } from "./pen";
import { formatOf } from "./scale";
import { hiddenIndex, ROOM_FOR, type Scene, type Surface } from "./scene";
import { badgeReach } from "./tiles";

export function drawWrongRings(surface: Surface, scene: Scene) {
  const { ctx, view, palette } = surface;
  if (!scene.wrong || view.size < ROOM_FOR.tiles) return;
  const reach = (badgeReach(scene) / 100) * view.size;
  const radius = Math.min(4.5, 1.2 + view.size * 0.045);
  eachCell(surface, (index, [x, y]) => {
    if (!scene.wrong?.[index]) return;
    const ring = circle([x + reach, y - 0.33 * view.size], radius);
    fill(ctx, ring, palette.card.css);
    stroke(ctx, ring, palette.wrong, radius * 0.55);
  });
}

export function drawNumbers(surface: Surface, scene: Scene, { valueAt, paintAt }: Colouring) {
  const { ctx, view, palette } = surface;
  if (!scene.heat || view.size < ROOM_FOR.numbers) return;
  const format = formatOf(scene.heat.scale);
  const underAgent = hiddenIndex(scene);
  const size = Math.min(20 * palette.magnify, Math.round(4 + view.size * 0.145));
  eachCell(surface, (index, centre) => {
    const value = valueAt(index);
    if (Number.isNaN(value) || index === underAgent) return;
    write(ctx, format(value), centre, {
      size,
      colour: paintAt(index).ink,
      // Short of the arrows, or a minus sign would join the one that points left.
      width: view.size * 0.57,
    });
  });
}
