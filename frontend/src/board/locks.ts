/** The art of keys and doors. Each colour also has a shape: the key's bow, and the door's lock. */
import type { Point } from "./camera";
import { DARK_INK, LIGHT_INK } from "./palette";
import { circle, fill, placed, stroke } from "./pen";
import type { Surface } from "./scene";
import { Shape } from "./shape";
import type { Piece } from "./terrain";

const MARKS = [
  circle([0, 0], 17),
  new Shape("M-15-15h30v30h-30z"),
  new Shape("M0-21L20 14H-20z"),
  new Shape("M0-22L18 0L0 22L-18 0z"),
];
const BLADE = new Shape("M-16-5H36V18H27V5H21V14H13V5H-16z");
const BOW: Point = [-20, 0];
const DOOR = new Shape("M-29 38V-10a29 29 0 0 1 58 0V38z");
const FRAME = new Shape("M-29 38V-10a29 29 0 0 1 58 0V38");
const OPEN_LEAF = new Shape("M-29 38V-16L-8-3V47z");

const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** By name. It starts with the commonest in shades that suit the board, as CSS's own are harsh. */
const tints = new Map(
  Object.entries({
    gold: "#f2b824",
    blue: "#4d9bf0",
    green: "#45b86b",
    red: "#ec5f57",
    purple: "#a67cf0",
  }),
);

function chooseTint(name: string): string {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const madeUp = `hsl(${hash} 65% 58%)`;
  probe.fillStyle = madeUp;
  // A canvas ignores what is no colour, and gives only opaque ones back as "#rrggbb".
  probe.fillStyle = name.replaceAll(" ", "");
  return String(probe.fillStyle).startsWith("#") ? String(probe.fillStyle) : madeUp;
}

/** The colour that a name means in CSS. Any other name gets a hue of its own. */
export function tintOf({ color }: Piece): string {
  const name = color ?? "";
  if (!tints.has(name)) tints.set(name, chooseTint(name));
  return tints.get(name) as string;
}

const markOf = (piece: Piece) => MARKS[piece.mark % MARKS.length] as Shape;

/** The outline keeps a white or a black key in sight on any ground. */
function drawKey({ ctx, palette }: Surface, piece: Piece) {
  const mark = markOf(piece);
  stroke(ctx, BLADE, palette.text, 6);
  placed(ctx, BOW, 1, 0, () => stroke(ctx, mark, palette.text, 6));
  fill(ctx, BLADE, tintOf(piece));
  placed(ctx, BOW, 1, 0, () => fill(ctx, mark, tintOf(piece)));
  placed(ctx, BOW, 0.36, 0, () => fill(ctx, mark, palette.text));
}

/** Only its outline is left, as if in the dust. */
function drawTakenKey({ ctx }: Surface, piece: Piece, ink: string) {
  ctx.globalAlpha = 0.6;
  stroke(ctx, new Shape("M-2 0H33V15M18 0V11"), ink, 5);
  placed(ctx, BOW, 1, 0, () => stroke(ctx, markOf(piece), ink, 5));
  ctx.globalAlpha = 1;
}

function drawDoor({ ctx }: Surface, piece: Piece) {
  fill(ctx, DOOR, tintOf(piece));
  stroke(ctx, DOOR, LIGHT_INK, 4);
  placed(ctx, [0, 4], 0.8, 0, () => {
    stroke(ctx, markOf(piece), LIGHT_INK, 8);
    fill(ctx, markOf(piece), DARK_INK);
  });
}

function drawOpenDoor({ ctx }: Surface, piece: Piece, ink: string) {
  stroke(ctx, FRAME, ink, 11);
  stroke(ctx, FRAME, tintOf(piece), 6);
  fill(ctx, OPEN_LEAF, tintOf(piece));
  stroke(ctx, OPEN_LEAF, ink, 3);
  placed(ctx, [9, 10], 0.55, 0, () => fill(ctx, markOf(piece), ink));
}

/** `isHeld` says whether the key of the piece's colour has been taken. */
export function drawLock(surface: Surface, piece: Piece, isHeld: boolean, ink: string) {
  if (piece.kind === "key") (isHeld ? drawTakenKey : drawKey)(surface, piece, ink);
  else (isHeld ? drawOpenDoor : drawDoor)(surface, piece, ink);
}
