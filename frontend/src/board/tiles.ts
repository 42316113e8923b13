/** The art of each kind of tile, as vectors in the box from −50 to 50. */
import { signed } from "../text/numbers";
import { centreOf, clamp, type Point } from "./camera";
import { type Colouring, tileShape } from "./fills";
import { drawLock } from "./locks";
import { LIGHT_INK } from "./palette";
import { circle, eachCell, fill, inBox, placed, polyline, square, stroke, write } from "./pen";
import { hiddenIndex, ROOM_FOR, type Scene, type Surface } from "./scene";
import { Shape } from "./shape";
import {
  directionOf,
  hasDiagonals,
  indexOf,
  isGround,
  isHeld,
  isLock,
  type Piece,
  pieceAt,
} from "./terrain";

const FLAG = new Shape("M-17-28h5v3h33l-9 13 9 13h-33v27h-5z");
const PIT = new Shape("M-31 0a31 17 0 1 0 62 0a31 17 0 1 0-62 0");
const PIT_DEPTH = new Shape("M-24 5a24 10 0 1 0 48 0a24 10 0 1 0-48 0");
const CRAGS = new Shape("M-33 17l14-26 9 13 12-24 14 25 6-8 11 20z");
const FLAKE = new Shape("M0-30V30M-26-15L26 15M26-15L-26 15");
const FLAKE_TIPS = new Shape("M-9-26L0-18L9-26M-9 26L0 18L9 26");
const GLINTS = new Shape("M-44-14L-14-44M-44 4L4-44M44 14L14 44");
const MIRROR = new Shape("M-28-13H28M15-26L28-13L15 0M28 15H-28M-15 2L-28 15L-15 28");
const CHEVRON = new Shape("M-9-24L9 0L-9 24");
const BREEZE = new Shape("M-36-35H36M20-46L36-35L20-24M-36 35H36M20 24L36 35L20 46");
const LEADS = new Shape("M-9 0H9M2-7L9 0L2 7");
const NOISE = new Shape("M-30 4L-19-14L-7 18L5-22L17 12L30-4");
const COIN = new Shape("M0-27L8-8L27 0L8 8L0 27L-8 8L-27 0L-8-8z");
/** Heavy going: ground that costs more to enter, and can still be crossed. */
const MIRE = new Shape(
  "M-24-19q8-9 16 0t16 0t16 0M-40 1q8-9 16 0t16 0t16 0t16 0t16 0M-24 21q8-9 16 0t16 0t16 0",
);

/** How a cell's art must make way for the marks that share the cell. */
interface Setting {
  ink: string;
  /** The middle is taken, so traits shrink into the corners. */
  crowded: boolean;
  /** How far from the middle the corner badges sit: nearer where diagonal arrows need the corners. */
  reach: number;
  held?: number;
}

type Emblem = (colour: string) => void;

export const badgeReach = (scene: Scene) => (hasDiagonals(scene.terrain) ? 21 : 33);

/** Goals, pits and cliffs: an icon above its reward. */
function drawOutcome({ ctx, view, palette }: Surface, piece: Piece) {
  const tint = piece.kind === "goal" ? palette.good : palette.bad;
  const colour = piece.kind === "cliff" ? LIGHT_INK : tint;
  const labelled = view.size >= ROOM_FOR.numbers;
  if (piece.kind !== "cliff") {
    const [side, radius] = tileShape(view).map((length) => (length / view.size) * 100) as Point;
    stroke(ctx, square([0, 0], side - 4, radius), tint, 4);
  }
  placed(ctx, [0, labelled ? -14 : 0], labelled ? 0.72 : 1.1, 0, () => {
    if (piece.kind === "goal") fill(ctx, FLAG, tint);
    else if (piece.kind === "cliff") fill(ctx, CRAGS, "#f0b27a");
    else {
      fill(ctx, PIT, tint);
      fill(ctx, PIT_DEPTH, "#3a1a03");
    }
  });
  if (labelled)
    write(ctx, signed(piece.reward), [0, 24], { size: 22, colour, weight: 700, width: 80 });
}

function flake({ ctx }: Surface): Emblem {
  return (colour) => {
    stroke(ctx, FLAKE, colour, 6);
    for (const third of [0, 1, 2]) {
      placed(ctx, [0, 0], 1, (third * Math.PI) / 3, () => stroke(ctx, FLAKE_TIPS, colour, 5));
    }
  };
}

/** One chevron for each unit of the strongest gust. */
function gust({ ctx }: Surface, wind: NonNullable<Piece["wind"]>): Emblem {
  const [dx, dy] = directionOf(wind.direction);
  const chevrons = Math.min(wind.chances.findLastIndex(Boolean), 4);
  return (colour) => {
    for (let index = 0; index < chevrons; index++) {
      const along = (index - (chevrons - 1) / 2) * 22;
      const turn = Math.atan2(dy, dx);
      placed(ctx, [dx * along, dy * along], 1, turn, () => stroke(ctx, CHEVRON, colour, 9));
    }
  };
}

/** Each trait of a tile, with the colour that it has on plain ground. */
function emblemsOf(surface: Surface, piece: Piece): [Emblem, string][] {
  const { ctx, palette } = surface;
  const emblems: [Emblem, string][] = [];
  if (piece.slip) emblems.push([flake(surface), palette.frost]);
  if (piece.wind) emblems.push([gust(surface, piece.wind), palette.muted]);
  if (piece.mirrored) emblems.push([(colour) => stroke(ctx, MIRROR, colour, 7), palette.portal]);
  if (piece.reward_std) emblems.push([(colour) => stroke(ctx, NOISE, colour, 7), palette.muted]);
  if (piece.pays && piece.reward < 0)
    emblems.push([(colour) => stroke(ctx, MIRE, colour, 7), palette.bad]);
  else if (piece.pays) emblems.push([(colour) => fill(ctx, COIN, colour), palette.good]);
  return emblems;
}

/** On a small cell a chevron in the corner is a speck, so the wind blows down both sides. */
function drawBreeze({ ctx }: Surface, { direction }: NonNullable<Piece["wind"]>, ink: string) {
  const [dx, dy] = directionOf(direction);
  ctx.globalAlpha = 0.5;
  placed(ctx, [0, 0], 0.92, Math.atan2(dy, dx), () => stroke(ctx, BREEZE, ink, 5.5));
}

function drawTraits(surface: Surface, piece: Piece, { ink, crowded, reach }: Setting) {
  const { ctx, view } = surface;
  const breeze = crowded && view.size < ROOM_FOR.numbers ? piece.wind : null;
  if (breeze) drawBreeze(surface, breeze, ink);
  const emblems = emblemsOf(surface, breeze ? { ...piece, wind: null } : piece);
  const alone = !crowded && emblems.length === 1 && piece.kind === "floor" && !piece.isExit;
  const scale = view.size >= ROOM_FOR.numbers ? 0.32 : 0.45;
  // Faint beside the policy, so that a gust is not taken for an arrow.
  ctx.globalAlpha = crowded ? 0.7 : 1;
  emblems.forEach(([draw, tint], order) => {
    const at: Point = alone ? [0, 0] : [order * 19 - reach, 32];
    placed(ctx, at, alone ? 0.75 : scale, 0, () => draw(crowded ? ink : tint));
  });
  ctx.globalAlpha = 1;
  if (piece.slip && crowded) stroke(ctx, GLINTS, "rgb(255 255 255 / 0.3)", 5);
  const paid = piece.pays || (piece.kind === "portal" && piece.reward > 0);
  if (paid && view.size >= ROOM_FOR.numbers) {
    write(ctx, signed(piece.reward), [30, 37], { size: 16, colour: ink, weight: 700, width: 34 });
  }
}

/** A portal is a solid ring and its exit a dashed one. Both carry the exit's symbol, the portal after an arrow. */
function drawRing({ ctx, palette }: Surface, piece: Piece, { crowded }: Setting) {
  ctx.setLineDash(piece.isExit ? [6, 11] : []);
  stroke(ctx, circle([0, 0], crowded ? 31 : 30), palette.portal, crowded ? 3 : 7);
  ctx.setLineDash([]);
}

/** `size` is that of the letter. */
function writeName(ctx: Surface["ctx"], piece: Piece, size: number, colour: string) {
  const name = piece.kind === "start" ? "S" : (piece.to ?? piece.symbol);
  write(ctx, name, [piece.to ? 0.42 * size : 0, 0], { size, colour, weight: 700 });
  if (piece.to) placed(ctx, [-0.4 * size, 0], size / 36, 0, () => stroke(ctx, LEADS, colour, 4.5));
}

function drawName({ ctx, view, palette }: Surface, piece: Piece, setting: Setting) {
  const isStart = piece.kind === "start";
  if (!setting.crowded)
    return writeName(ctx, piece, isStart ? 48 : 36, isStart ? setting.ink : palette.portal);
  const extra = piece.to ? 6 : 0;
  placed(ctx, [extra - setting.reach, -33], view.size >= ROOM_FOR.numbers ? 1 : 1.35, 0, () => {
    const badge = new Shape().addBox(-11 - extra, -11, 22 + 2 * extra, 22, 11);
    fill(ctx, badge, isStart ? palette.text : palette.portal);
    writeName(ctx, piece, 16, palette.card.css);
  });
}

/** A key or a door fills its cell until it has done its part, and then makes way for the marks. */
function drawKeyOrDoor(surface: Surface, piece: Piece, setting: Setting) {
  const { ink, crowded, reach, held } = setting;
  const isDone = isHeld(piece, held);
  const [at, scale]: [Point, number] = crowded ? [[3 - reach, -31], 0.36] : [[0, 0], 1];
  placed(surface.ctx, at, scale, 0, () => drawLock(surface, piece, isDone, ink));
  // A key pays only once.
  const pays = piece.pays && !(isDone && piece.kind === "key");
  drawTraits(surface, { ...piece, pays }, setting);
}

function drawPiece(surface: Surface, piece: Piece, setting: Setting) {
  if (isLock(piece)) return drawKeyOrDoor(surface, piece, setting);
  const linked = piece.kind === "portal" || piece.isExit;
  if (!isGround(piece) && !linked) return drawOutcome(surface, piece);
  if (linked) drawRing(surface, piece, setting);
  drawTraits(surface, piece, setting);
  if (linked || piece.kind === "start") drawName(surface, piece, setting);
}

function hasArt(piece: Piece): boolean {
  if (piece.kind !== "floor") return piece.kind !== "wall";
  const { slip, wind, mirrored, pays, reward_std, isExit } = piece;
  return Boolean(slip || wind || mirrored || pays || reward_std || isExit);
}

/** From afar a start, a goal, a key or a door would be lost, so each is drawn larger than its cell. */
function drawLandmarks(surface: Surface, { terrain, held }: Scene) {
  const { ctx, view, palette } = surface;
  const size = Math.min(ROOM_FOR.icons + 2, Math.max(view.size, view.height / 14));
  for (const cell of [...terrain.locks, ...terrain.starts, ...terrain.goals]) {
    const piece = pieceAt(terrain, indexOf(terrain, cell));
    const [x, y] = centreOf(view, cell);
    if (x < 0 || y < 0 || x > view.width || y > view.height) continue;
    // One on the rim moves in far enough to be seen whole.
    const inside = (at: number, box: number) => clamp(at, size / 2, box - size / 2);
    inBox(surface, [inside(x, view.width), inside(y, view.height)], size, () => {
      fill(ctx, square([0, 0], 100, 20), palette.card.css);
      if (isLock(piece)) drawLock(surface, piece, isHeld(piece, held), palette.text);
      else if (piece.kind === "goal") drawOutcome(surface, piece);
      else write(ctx, "S", [0, 0], { size: 80, colour: palette.text, weight: 700 });
    });
  }
}

export function drawTileArt(surface: Surface, scene: Scene, colouring: Colouring) {
  if (surface.view.size < ROOM_FOR.icons) return drawLandmarks(surface, scene);
  const reach = badgeReach(scene);
  const underfoot = hiddenIndex(scene);
  const blocked = scene.heat?.byMove && hasDiagonals(scene.terrain);
  eachCell(surface, (index, centre) => {
    const piece = pieceAt(scene.terrain, index);
    // Blocks of numbers leave no corner free.
    if (!hasArt(piece) || (blocked && isGround(piece, scene.held))) return;
    const crowded =
      index === underfoot || Boolean(scene.lettered) || !Number.isNaN(colouring.valueAt(index));
    const setting = { ink: colouring.paintAt(index).ink, crowded, reach, held: scene.held };
    inBox(surface, centre, surface.view.size, () => drawPiece(surface, piece, setting));
  });
}

export function drawFences({ ctx, view, palette }: Surface, { terrain }: Scene) {
  // Fences finer than this would only blacken the board.
  if (view.size < 2) return;
  const half = view.size / 2;
  for (const [row, col, side] of terrain.fences) {
    const [x, y] = centreOf(view, [row, col]);
    if (x < -half || y < -half || x > view.width + half || y > view.height + half) continue;
    const from: Point = side === "right" ? [x + half, y - half] : [x - half, y + half];
    stroke(ctx, polyline([from, [x + half, y + half]]), palette.fence, Math.max(1, view.size / 12));
  }
}
