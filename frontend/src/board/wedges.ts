/** A cell split among its moves: triangles for straight moves, a 3 × 3 block if there are others. */
import type { Table } from "../api/packet";
import type { Point } from "./camera";
import { type Colouring, tileShape } from "./fills";
import { eachCell, fill, inBox, polyline, square, stroke, write } from "./pen";
import { formatOf, type Scale } from "./scale";
import { hiddenIndex, ROOM_FOR, type Scene, type Surface } from "./scene";
import type { Shape } from "./shape";
import { directionOf, hasDiagonals, isGround, pieceAt, type Terrain } from "./terrain";

interface Wedge {
  move: number;
  outline: Shape;
  label: Point;
}

function wedgeOf(name: string, move: number, asBlock: boolean): Wedge {
  const [dx, dy] = directionOf(name);
  if (asBlock) {
    const label: Point = [dx * 33.3, dy * 33.3];
    return { move, outline: square(label, 33.3, 2), label };
  }
  const corner = (side: number): Point => [50 * (dx + side * dy), 50 * (dy + side * dx)];
  const outline = polyline([[0, 0], corner(1), corner(-1)]);
  outline.closePath();
  return { move, outline, label: [dx * 30, dy * 35] };
}

const isBlock = (terrain: Terrain) => hasDiagonals(terrain) || terrain.moves.includes("stay");

export const wedgesOf = (terrain: Terrain) =>
  terrain.moves.map((name, move) => wedgeOf(name, move, isBlock(terrain)));

/** Most of a table of traces is 0, which would bury the rest. */
function labelOf(value: number, scale: Scale): string {
  if (value === Number.POSITIVE_INFINITY) return "∞";
  return scale.quantity === "amount" && !value ? "" : formatOf(scale)(value);
}

export function drawWedges(surface: Surface, scene: Scene, byMove: Table, colouring: Colouring) {
  const { ctx, view, palette } = surface;
  const { terrain, arrows } = scene;
  const [asBlock, wedges] = [isBlock(terrain), wedgesOf(terrain)];
  const [side] = tileShape(view);
  const hairline = 100 / side;
  const lettered = view.size >= ROOM_FOR.moveNumbers * (asBlock ? 1.25 : 1);
  const type = asBlock ? { size: 12, width: 29 } : { size: 14.5, width: 33 };
  const underAgent = hiddenIndex(scene);

  function drawCell(index: number) {
    const parts = wedges.map((wedge) => {
      const value = byMove[index * wedges.length + wedge.move] ?? Number.NaN;
      const chosen = Boolean(arrows?.[index * wedges.length + wedge.move]);
      return { ...wedge, value, chosen, paint: colouring.paintOf(value) };
    });
    fill(ctx, square([0, 0], 100, 0), palette.floor.css);
    for (const { outline, paint } of parts) {
      fill(ctx, outline, paint.css);
      stroke(ctx, outline, palette.background, hairline);
    }
    for (const { outline, label, value, chosen, paint } of parts) {
      if (chosen) stroke(ctx, outline, palette.text, 1.25 * hairline);
      if (!lettered || !scene.heat || index === underAgent) continue;
      const weight = chosen ? 750 : 400;
      write(ctx, labelOf(value, scene.heat.scale), label, {
        ...type,
        colour: paint.ink,
        weight,
      });
    }
  }

  eachCell(surface, (index, centre) => {
    const chooses = isGround(pieceAt(terrain, index), scene.held);
    if (Number.isNaN(colouring.valueAt(index)) || !chooses) return;
    inBox(surface, centre, side, () => drawCell(index));
  });
}
