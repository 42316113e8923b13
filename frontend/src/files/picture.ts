/** The whole board as a picture: what is on show, over a caption with the name and the scale. */
import type { World } from "../api/types";
import { clamp, type Viewport } from "../board/camera";
import { drawFigures, drawGround, surfaceOn } from "../board/draw";
import type { Palette } from "../board/palette";
import { fill, write } from "../board/pen";
import { rampOf, scaleEnds } from "../board/scale";
import { type Heat, ROOM_FOR, type Scene, type Surface } from "../board/scene";
import { Shape } from "../board/shape";
import type { Terrain } from "../board/terrain";
import { withWorld } from "./png";
import { recordSvg } from "./svg";

const MOST_PIXELS = 2048 ** 2;
const LONGEST_SIDE = 8192;
const LARGEST_CELL = 72;
const [MARGIN, CAPTION, NARROWEST] = [12, 28, 380];
const [SCALE_WIDTH, SCALE_STEPS, SCALE_LABEL] = [96, 24, 48];
const LONGEST_NAME = 60;

/** Cells are as large as the bounds allow. Where `isDense` and there is room, pixels are doubled. */
export function layoutOf({ rows, cols }: Terrain, isDense: boolean): Viewport {
  const room = Math.min(
    Math.sqrt(MOST_PIXELS / (rows * cols)),
    LONGEST_SIDE / Math.max(rows, cols),
  );
  const size = clamp(Math.floor(room), 1, LARGEST_CELL);
  const width = Math.max(cols * size + 2 * MARGIN, NARROWEST);
  const [height, ratio] = [rows * size + 2 * MARGIN + CAPTION, isDense && room >= 2 * size ? 2 : 1];
  return { rows, cols, size, width, height, ratio, left: (width - cols * size) / 2, top: MARGIN };
}

function drawScale({ ctx, view, palette }: Surface, heat: Heat, y: number) {
  const ramp = palette.ramps[rampOf(heat.scale)];
  const left = view.width - MARGIN - SCALE_LABEL - SCALE_WIDTH;
  const step = SCALE_WIDTH / SCALE_STEPS;
  for (let at = 0; at < SCALE_STEPS; at++) {
    const paint = ramp[Math.round((at / (SCALE_STEPS - 1)) * (ramp.length - 1))] ?? palette.floor;
    fill(ctx, new Shape().addBox(left + at * step, y - 4, step + 0.5, 8, 0), paint.css);
  }
  const [low, high] = scaleEnds(heat);
  const type = { size: 12, colour: palette.muted, width: SCALE_LABEL - 6 };
  ctx.textAlign = "end";
  write(ctx, low, [left - 6, y], type);
  ctx.textAlign = "start";
  write(ctx, high, [left + SCALE_WIDTH + 6, y], type);
}

function drawCaption(surface: Surface, { heat }: Scene, name: string) {
  const { ctx, view, palette } = surface;
  const y = view.height - (CAPTION + MARGIN) / 2;
  const width = view.width - 2 * MARGIN - (heat ? SCALE_WIDTH + 2 * SCALE_LABEL : 0);
  const letters = [...name];
  const most = Math.min(LONGEST_NAME, Math.floor(width / 7));
  const shown = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
  ctx.textAlign = "start";
  write(ctx, shown, [MARGIN, y], { size: 14, colour: palette.text, weight: 650, width });
  if (heat) drawScale(surface, heat, y);
}

function drawBoard(surface: Surface, scene: Scene) {
  drawGround(surface, scene);
  drawFigures(
    surface,
    { ...scene, selected: null, sight: undefined, highlights: [], touched: [] },
    1,
  );
}

function drawPicture(surface: Surface, scene: Scene, name: string) {
  const { ctx, view, palette } = surface;
  fill(ctx, new Shape().addBox(0, 0, view.width, view.height, 0), palette.background);
  if (view.size >= ROOM_FOR.tiles) drawBoard(surface, scene);
  else {
    // Small cells are drawn as pixels, and as vectors they would make a file without bounds.
    const pixels = document.createElement("canvas");
    drawBoard(surfaceOn(pixels, view, palette), scene);
    ctx.drawImage(pixels, 0, 0, view.width, view.height);
  }
  drawCaption(surface, scene, name);
}

export async function pngOf(world: World, scene: Scene, palette: Palette): Promise<Blob> {
  const canvas = document.createElement("canvas");
  drawPicture(surfaceOn(canvas, layoutOf(scene.terrain, true), palette), scene, world.name ?? "");
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser could not make a picture of this size.");
  return withWorld(png, world);
}

export function svgOf({ name = "" }: World, scene: Scene, palette: Palette): Blob {
  const canvas = document.createElement("canvas");
  const surface = surfaceOn(canvas, layoutOf(scene.terrain, false), palette);
  return recordSvg(surface.ctx, name || "Gridworld", () => drawPicture(surface, scene, name));
}
