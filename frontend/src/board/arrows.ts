/** Policy arrows. An arrow's area is in proportion to its move's chance; ties show every one. */
import type { Cell } from "../api/types";
import { cellAt, inSight, type Point } from "./camera";
import type { Colouring } from "./fills";
import { tabsOf } from "./links";
import { pixelOf } from "./palette";
import { canvasOf, eachCell, fillAt, square } from "./pen";
import { ROOM_FOR, type Scene, type Surface } from "./scene";
import { Shape } from "./shape";
import { directionOf, isGround } from "./terrain";

/** A triangle along a direction: where its base and tip lie and how wide it is, in cells. */
type Dart = [base: number, tip: number, halfWidth: number];

/** Draws one arrow. `chance` runs to 255. */
type Stamp = (centre: Point, move: number, chance: number, colour: string) => void;

/** Out of 255. A rarer move's arrow would be a speck. */
const LEAST_CHANCE = 4;

function dartOf(size: number, chance: number, isDiagonal: boolean): Dart {
  const scale = Math.sqrt(chance);
  if (size >= ROOM_FOR.numbers) {
    // Hugs the edge, to leave the middle to the number.
    const tip = isDiagonal ? 0.6 : 0.455;
    return [tip - 0.13 * scale, tip, 0.095 * scale];
  }
  // Tied arrows stand apart around an empty middle, where they would run into one blot.
  if (chance < 0.7) return [0.17, 0.17 + 0.36 * scale, 0.18 * scale];
  // The smallest cells need all their room.
  const reach = size >= ROOM_FOR.tiles ? 0.22 : 0.33;
  return [reach * (0.25 - chance), reach, reach * (0.14 + 0.54 * chance)];
}

function arrowShape([x, y]: Point, size: number, [dx, dy]: Point, chance: number): Shape {
  if (!dx && !dy) {
    // Staying has no direction: a block, under the number if there is one.
    const [side, drop] = size >= ROOM_FOR.numbers ? [0.1, 0.22] : [0.3, 0];
    const length = size * side * Math.sqrt(chance);
    return square([x, y + size * drop], length, 0);
  }
  const [base, tip, halfWidth] = dartOf(size, chance, Boolean(dx && dy));
  const [ux, uy] = [dx, dy].map((part) => (part * size) / Math.hypot(dx, dy)) as Point;
  const shape = new Shape();
  shape.moveTo(x + ux * tip, y + uy * tip);
  shape.lineTo(x + ux * base - uy * halfWidth, y + uy * base + ux * halfWidth);
  shape.lineTo(x + ux * base + uy * halfWidth, y + uy * base - ux * halfWidth);
  return shape;
}

function eachArrow(surface: Surface, scene: Scene, { paintAt }: Colouring, stamp: Stamp) {
  const { terrain, arrows, wrong } = scene;
  const moves = terrain.moves.length;
  // In a portal or on a terminal every move does the same.
  const chooses = terrain.pieces.map((piece) => isGround(piece, scene.held));
  const ringless = surface.view.size < ROOM_FOR.tiles;
  eachCell(surface, (index, centre) => {
    if (!chooses[terrain.codes[index] ?? 0]) return;
    const colour = ringless && wrong?.[index] ? surface.palette.wrong : paintAt(index).ink;
    for (let move = 0; move < moves; move++) {
      const chance = arrows?.[index * moves + move] ?? 0;
      if (chance >= LEAST_CHANCE) stamp(centre, move, chance, colour);
    }
  });
}

/** The pixels that a small arrow covers: where each lies from its cell's corner, and how fully. */
type Stencil = { x: number; y: number; alpha: number }[];

/** A handful of sizes, moves and rounded chances, so this stays small. */
const stencils = new Map<string, Stencil>();

function cutStencil({ view }: Surface, move: string, chance: number): Stencil {
  const side = Math.round(view.size * view.ratio);
  const ctx = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  ctx?.scale(view.ratio, view.ratio);
  ctx?.fill(arrowShape([view.size / 2, view.size / 2], view.size, directionOf(move), chance));
  const data = ctx?.getImageData(0, 0, side, side).data ?? [];
  return Array.from({ length: side * side }, (_, at) => ({
    x: at % side,
    y: Math.floor(at / side),
    alpha: data[4 * at + 3] ?? 0,
  })).filter(({ alpha }) => alpha);
}

function stencilOf(surface: Surface, move: string, chance: number): Stencil {
  const eighths = Math.ceil(chance / 32);
  const key = [surface.view.size, surface.view.ratio, move, eighths].join();
  const stencil = stencils.get(key) ?? cutStencil(surface, move, eighths / 8);
  stencils.set(key, stencil);
  return stencil;
}

/** Thousands of tiny triangles take a canvas most of a frame; copying their pixels does not. */
function stampArrows(surface: Surface, scene: Scene, colouring: Colouring) {
  const { ctx, view } = surface;
  const { row, col, endRow, endCol } = inSight(view);
  const side = Math.round(view.size * view.ratio);
  const [left, top] = [view.left + col * view.size, view.top + row * view.size];
  const image = new ImageData((endCol - col) * side, (endRow - row) * side);
  const pixels = new Uint32Array(image.data.buffer);
  const { width, height } = image;
  const cut: Stencil[] = [];
  const inks: Record<string, number> = {};
  eachArrow(surface, scene, colouring, ([x, y], move, chance, colour) => {
    cut[move * 256 + chance] ??= stencilOf(surface, scene.terrain.moves[move] ?? "", chance);
    inks[colour] ??= pixelOf(colour) & 0xffffff;
    const ink = inks[colour];
    const corner =
      side * (Math.floor((y - top) / view.size) * width + Math.floor((x - left) / view.size));
    for (const dot of cut[move * 256 + chance] ?? []) {
      const at = corner + dot.y * width + dot.x;
      pixels[at] = ink | (Math.max(dot.alpha, (pixels[at] ?? 0) >>> 24) << 24);
    }
  });
  ctx.drawImage(canvasOf(image), left, top, width / view.ratio, height / view.ratio);
}

export function drawArrows(surface: Surface, scene: Scene, colouring: Colouring) {
  const { view } = surface;
  if (!scene.arrows || view.size < ROOM_FOR.arrows) return;
  if (view.size < ROOM_FOR.tiles) return stampArrows(surface, scene, colouring);
  const directions = scene.terrain.moves.map(directionOf);
  const shapes: Shape[] = [];
  const isTabbed = tabsOf(surface, scene);
  eachArrow(surface, scene, colouring, (centre, move, chance, colour) => {
    const [[row, col], [dx, dy]] = [cellAt(view, centre) as Cell, directions[move] as Point];
    if ((dx || dy) && isTabbed([row, col], [row + dy, col + dx])) return;
    const kind = move * 256 + chance;
    shapes[kind] ??= arrowShape([0, 0], view.size, [dx, dy], chance / 255);
    fillAt(surface, centre, shapes[kind], colour);
  });
}
