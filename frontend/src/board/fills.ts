/** The colour of each cell: rounded tiles up close, one pixel a cell from afar. */
import { inSight, type Viewport } from "./camera";
import { type Paint, piecePaint } from "./palette";
import { canvasOf, eachCell, fillAt, square } from "./pen";
import { rampOf, shadeOf } from "./scale";
import { ROOM_FOR, type Scene, type Surface } from "./scene";
import { holdsValue } from "./terrain";

/** Looks cells up by index. Made once a drawing, because it is asked a million times. */
export interface Colouring {
  /** NaN where the cell shows no value. */
  valueAt(index: number): number;
  paintAt(index: number): Paint;
  paintOf(value: number): Paint;
}

export function colouringOf({ view, palette }: Surface, scene: Scene): Colouring {
  const { terrain, heat, held } = scene;
  const { codes, pieces } = terrain;
  const plain = pieces.map((piece) =>
    piecePaint(piece, palette, view.size >= ROOM_FOR.icons, held),
  );
  const valued = pieces.map((piece) => holdsValue(piece, held));
  const ramp = heat ? palette.ramps[rampOf(heat.scale)] : [];

  function valueAt(index: number): number {
    const shown = heat && valued[codes[index] ?? 0] && heat.known?.[index] !== 0;
    return shown ? (heat.values[index] ?? Number.NaN) : Number.NaN;
  }
  const paintOf = (value: number) => (heat && ramp[shadeOf(heat.scale, value)]) ?? palette.floor;
  function paintAt(index: number): Paint {
    const value = valueAt(index);
    return Number.isNaN(value) ? (plain[codes[index] ?? 0] ?? palette.floor) : paintOf(value);
  }
  return { valueAt, paintAt, paintOf };
}

/** The side and corner radius of a tile within its gutters. */
export function tileShape({ size }: Viewport): [side: number, radius: number] {
  const gutter = size >= ROOM_FOR.numbers ? 2 * Math.round(size / 60) : 2;
  return size >= ROOM_FOR.tiles ? [size - gutter, Math.min(size * 0.1, 8)] : [size, 0];
}

function drawTiles(surface: Surface, { paintAt }: Colouring) {
  const tile = square([0, 0], ...tileShape(surface.view));
  eachCell(surface, (index, at) => fillAt(surface, at, tile, paintAt(index).css));
}

function drawPixels({ ctx, view }: Surface, { paintAt }: Colouring) {
  const { row, col, endRow, endCol } = inSight(view);
  // Cells smaller than a device pixel are sampled.
  const stride = Math.max(1, Math.floor(1 / (view.size * view.ratio)));
  const [rows, cols] = [endRow - row, endCol - col];
  const image = new ImageData(Math.ceil(cols / stride), Math.ceil(rows / stride));
  const pixels = new Uint32Array(image.data.buffer);
  // Samples are staggered: at an even stride they might all fall on a maze's walls.
  const stagger = stride > 1 ? 1 : 0;
  for (let y = 0, next = 0; y < image.height; y++) {
    for (let x = 0, width = image.width; x < width; x++) {
      const r = Math.min(row + y * stride + (x & stagger), endRow - 1);
      const c = Math.min(col + x * stride + (y & stagger), endCol - 1);
      pixels[next++] = paintAt(r * view.cols + c).pixel;
    }
  }
  const { left, top, size } = view;
  ctx.imageSmoothingEnabled = size * view.ratio < 1;
  ctx.drawImage(canvasOf(image), left + col * size, top + row * size, cols * size, rows * size);
}

function drawGutters({ ctx, view }: Surface) {
  const { row, col, endRow, endCol } = inSight(view);
  const { left, top, size, width, height, ratio } = view;
  for (let r = row + 1; r < endRow; r++) ctx.clearRect(0, top + r * size, width, 1 / ratio);
  for (let c = col + 1; c < endCol; c++) ctx.clearRect(left + c * size, 0, 1 / ratio, height);
}

export function drawFills(surface: Surface, colouring: Colouring) {
  const { size } = surface.view;
  if (size >= ROOM_FOR.tiles) return drawTiles(surface, colouring);
  drawPixels(surface, colouring);
  if (size >= ROOM_FOR.icons) drawGutters(surface);
}
