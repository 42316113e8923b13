/** What moves or points: the greedy path, the agent and its trail, and outlined cells. */

import type { Cell, Move } from "../api/types";
import { centreOf, type Point, type Viewport } from "./camera";
import { tileShape } from "./fills";
import type { IsTabbed } from "./links";
import { poseAt } from "./motion";
import { DARK_INK } from "./palette";
import { circle, fill, inBox, placed, square, stroke, write } from "./pen";
import { type Agent, ROOM_FOR, type Span, type Surface } from "./scene";
import { Shape } from "./shape";
import { drawSensors } from "./sight";
import { directionOf, sameCell } from "./terrain";

const TRAIL_MOVES = 14;
const DOT_SPACING = 7;
const INTENT = new Shape("M26 0H58M48-10L58 0L48 10");
const LINK = new Shape("M-3 0H3");
const LINK_HEAD = new Shape("M-3.5-6L5.5 0L-3.5 6z");
const CASING = "rgb(16 21 29 / 0.45)";

/** Whether there is room for a footprint between two cells. */
type IsClear = (a: Cell, b: Cell) => boolean;

type Link = [from: Point, to: Point];

/** A tab across the gutter, which leaves both cells' numbers free. */
function drawTab(surface: Surface, [[x0, y0], [x1, y1]]: Link) {
  const { ctx, view, palette } = surface;
  const length = Math.hypot(x1 - x0, y1 - y0);
  const isDiagonal = x0 !== x1 && y0 !== y1;
  const share = (view.size * (isDiagonal ? 0.62 : 0.49)) / length;
  inBox(surface, [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share], view.size, () =>
    placed(ctx, [0, 0], 1, Math.atan2(y1 - y0, x1 - x0), () => {
      stroke(ctx, LINK, CASING, 21);
      stroke(ctx, LINK, palette.agent, 18.5);
      fill(ctx, LINK_HEAD, DARK_INK);
    }),
  );
}

function joined(links: Link[]): Shape {
  const path = new Shape();
  for (const [from, to] of links) {
    path.moveTo(...from);
    path.lineTo(...to);
  }
  return path;
}

/** Dots along a link, but for those that would fall on a cell's number or out of sight. */
function dotted({ left, top, size, width, height }: Viewport, [[x0, y0], [x1, y1]]: Link): Shape {
  const [dots, count] = [new Shape(), Math.hypot(x1 - x0, y1 - y0) / DOT_SPACING];
  const offCentre = (along: number) => Math.abs(((along / size) % 1) - 0.5);
  for (let dot = 0; dot <= count; dot++) {
    const [x, y] = [x0 + ((x1 - x0) * dot) / count, y0 + ((y1 - y0) * dot) / count];
    const isOnNumber =
      size >= ROOM_FOR.numbers && offCentre(x - left) < 0.34 && offCentre(y - top) < 0.15;
    if (isOnNumber || x < 0 || y < 0 || x > width || y > height) continue;
    dots.moveTo(x + 1.5, y);
    dots.addCircle(x, y, 1.5);
  }
  return dots;
}

/** `isJump` picks the links that no walk could make, which are dotted. */
export function drawPath(surface: Surface, path: Cell[], isJump: (from: Cell) => boolean) {
  const { ctx, view, palette } = surface;
  const [walks, jumps]: [Link[], Link[]] = [[], []];
  const near = ([x, y]: Point) => Math.max(-x, -y, x - view.width, y - view.height) < view.size;
  // From afar a link shorter than a pixel shows nothing.
  const stride = Math.ceil(1 / view.size);
  for (let step = 0; step + stride < path.length; step += stride) {
    const [from, to] = [path[step], path[step + stride]] as [Cell, Cell];
    const link: Link = [centreOf(view, from), centreOf(view, to)];
    if (!sameCell(from, to) && link.some(near)) (isJump(from) ? jumps : walks).push(link);
  }
  if (view.size >= ROOM_FOR.numbers) for (const link of walks) drawTab(surface, link);
  else {
    const [line, width] = [joined(walks), Math.max(2, view.size * 0.2)];
    stroke(ctx, line, CASING, width + 1.5);
    stroke(ctx, line, palette.agent, width);
  }
  for (const jump of jumps) fill(ctx, dotted(view, jump), palette.portal);
}

/** Where the path runs with other keys in hand: rings in the gutters, clear of this layer's arrows. */
export function drawOtherLegs({ ctx, view, palette }: Surface, path: Cell[], isTabbed: IsTabbed) {
  path.forEach(([row, col], step) => {
    const [nextRow, nextCol] = path[step + 1] ?? [row, col];
    if (Math.max(Math.abs(nextRow - row), Math.abs(nextCol - col)) !== 1) return;
    if (isTabbed([row, col], [nextRow, nextCol])) return;
    // Each keeps to the right of its way, so that there and back are both seen.
    const [down, across] = [nextRow - row, nextCol - col];
    const at: Cell = [row + down / 2 + across / 5, col + across / 2 - down / 5];
    const dot = circle(centreOf(view, at), view.size / 20);
    fill(ctx, dot, palette.card.css);
    stroke(ctx, dot, CASING, 3.5);
    stroke(ctx, dot, palette.agent, 2);
  });
}

/** Footprints between the cells, where they cover no number. They fade with age. */
function drawTrail({ ctx, view, palette }: Surface, trail: Move[], isClear: IsClear) {
  const episodeStart = trail.findLastIndex((move) => move.terminated || move.truncated) + 1;
  const moves = trail.slice(episodeStart).slice(-TRAIL_MOVES);
  moves.forEach(({ cell, landed, jumped }, order) => {
    if (jumped || sameCell(cell, landed) || !isClear(cell, landed)) return;
    const freshness = 1 - (moves.length - 1 - order) / TRAIL_MOVES;
    const between = centreOf(view, [(cell[0] + landed[0]) / 2, (cell[1] + landed[1]) / 2]);
    const print = circle(between, Math.max(1.5, view.size * (0.035 + 0.035 * freshness)));
    ctx.globalAlpha = 0.25 + 0.75 * freshness;
    fill(ctx, print, palette.agent);
    stroke(ctx, print, DARK_INK, Math.min(1, view.size / 30));
  });
  ctx.globalAlpha = 1;
}

/** A dashed arrow the way that the agent meant to go, and the word for what happened. */
function drawSlip(surface: Surface, move: Move) {
  const { ctx, view, palette } = surface;
  const [dx, dy] = directionOf(move.action);
  const centre = centreOf(view, move.cell);
  inBox(surface, centre, view.size, () =>
    placed(ctx, [0, 0], 1, Math.atan2(dy, dx), () => {
      stroke(ctx, INTENT, palette.card.css, 11);
      stroke(ctx, INTENT, palette.text, 5);
    }),
  );
  const [x, y] = [centre[0] - (dx || 1) * 0.3 * view.size, centre[1] - 0.36 * view.size];
  fill(ctx, new Shape().addBox(x - 17, y - 9, 34, 18, 9), palette.text);
  write(ctx, "slip", [x, y], { size: 11, colour: palette.card.css, weight: 700 });
}

/** How far something has played at time `now`: below 0 before it starts, and 1 once it rests. */
export function progressOf(span: Span | undefined, now: number): number {
  return span ? Math.min((now - span.from) / span.duration, 1) : 1;
}

export function drawAgent(surface: Surface, agent: Agent, progress: number, isClear: IsClear) {
  const { ctx, view, palette } = surface;
  const move = agent.trail.at(-1);
  drawTrail(surface, progress < 0.5 ? agent.trail.slice(0, -1) : agent.trail, isClear);
  if (agent.glide && progress >= 0 && move?.slipped && view.size >= ROOM_FOR.icons)
    drawSlip(surface, move);
  const { at, scale } = move ? poseAt(move, agent.cell, progress) : { at: agent.cell, scale: 1 };
  const radius = Math.max(4.5, view.size * (view.size >= ROOM_FOR.numbers ? 0.22 : 0.32));
  const body = circle(centreOf(view, at), radius * scale);
  ctx.globalAlpha = agent.isElsewhere ? 0.35 : 1;
  fill(ctx, body, palette.agent);
  stroke(ctx, body, DARK_INK, Math.max(1.5, radius * 0.16) * scale || 0.01);
  // What it sees at the next start is nothing to do with the episode's last move.
  const isEnding = progress < 1 && (move?.terminated || move?.truncated);
  if (agent.sensing !== undefined && !isEnding)
    drawSensors(surface, centreOf(view, at), radius * scale, agent.sensing);
  ctx.globalAlpha = 1;
}

export function drawOutlines({ ctx, view, palette }: Surface, cells: Cell[], colour: string) {
  const [side, radius] = tileShape(view);
  for (const cell of cells) {
    const outline = square(centreOf(view, cell), Math.max(side - 2, 6), radius);
    stroke(ctx, outline, palette.card.css, view.size >= ROOM_FOR.tiles ? 4.5 : 3);
    stroke(ctx, outline, colour, view.size >= ROOM_FOR.tiles ? 2.5 : 1.5);
  }
}
