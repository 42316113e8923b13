/** A search tree laid over the cells that its nodes stand for, as far as it has grown. */
import type { Search } from "../api/explanations";
import type { Cell } from "../api/types";
import { compact, count, short } from "../text/numbers";
import { centreOf, clamp, type Point } from "./camera";
import { circle, fill, placed, stroke, write } from "./pen";
import { isSplit, ROOM_FOR, type Scene, type Surface } from "./scene";
import { Shape } from "./shape";
import { directionOf, indexOf, pieceAt } from "./terrain";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Branches come in a few weights, so that each weight is one stroke. */
const WEIGHTS = 5;
/** With so many nodes in a cell, branches are drawn fine. */
const CROWD = 6;
const TAG = { width: 42, height: 28 };
/** The smallest cell that has room for four tags between the arrows. */
const ROOM_FOR_TAGS = 52;
const POINTER = new Shape("M-1-7L7 0L-1 7z");

const kindAt = ({ terrain }: Scene, cell: Cell) => pieceAt(terrain, indexOf(terrain, cell)).kind;

/** How many older nodes share each one's cell. All the ways into a goal or a pit meet in one. */
function ranksOf(scene: Scene, { nodes }: Search): number[] {
  const crowds = new Map<number, number>();
  return nodes.cell.map((cell) => {
    if (!cell || ["goal", "pit"].includes(kindAt(scene, cell))) return 0;
    const rank = crowds.get(indexOf(scene.terrain, cell)) ?? 0;
    crowds.set(indexOf(scene.terrain, cell), rank + 1);
    return rank;
  });
}

/** A cell's nodes gather in a spiral, in the one corner that neither numbers nor icons use. */
function placeOf({ view }: Surface, cell: Cell, rank: number): Point {
  const corner = view.size >= ROOM_FOR.numbers ? 0.35 : 0;
  const [radius, angle] = [0.2 * Math.sqrt(rank / (rank + 12)), rank * GOLDEN_ANGLE];
  const [down, across] = [corner + radius * Math.sin(angle), corner + radius * Math.cos(angle)];
  return centreOf(view, [cell[0] + down, cell[1] + across]);
}

/** Whether a branch goes through a portal or off a cliff, as no walk could. */
function isLeap(scene: Scene, { nodes }: Search, node: number) {
  const [from, to] = [nodes.cell[nodes.parent[node] ?? 0], nodes.cell[node]];
  if (!from || !to) return false;
  const isFar = Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) > 1;
  return isFar && (kindAt(scene, from) === "portal" || kindAt(scene, to) === "start");
}

/** `reach` counts the nodes on show. Its fraction is how far the next one's branch has come. */
function drawBranches(surface: Surface, scene: Scene, search: Search, reach: number) {
  const { ctx, view, palette } = surface;
  const { parent, visits } = search.nodes;
  const ranks = ranksOf(scene, search);
  const places = search.nodes.cell.map(
    (cell, node) => cell && placeOf(surface, cell, ranks[node] ?? 0),
  );
  const branches = Array.from({ length: WEIGHTS }, () => new Shape());
  const [leaps, dots] = [new Shape(), new Shape()];
  const isCrowded = ranks.some((rank) => rank >= CROWD);
  const unit = clamp(view.size / 60, 0.45, 1.2) * (isCrowded ? 0.7 : 1);
  for (let node = 0; node < reach; node++) {
    const [end, from] = [places[node], places[parent[node] ?? 0] ?? places[0]];
    if (!end || !from) continue;
    const part = Math.min(reach - node, 1);
    const [x, y] = [from[0] + (end[0] - from[0]) * part, from[1] + (end[1] - from[1]) * part];
    const share = Math.min((visits[node] ?? 0) / search.simulations, 1);
    const weight = Math.round(Math.sqrt(share) * (WEIGHTS - 1));
    const line = isLeap(scene, search, node) ? leaps : branches[weight];
    line?.moveTo(...from);
    line?.lineTo(x, y);
    const radius = unit * (node ? (isCrowded ? 2 : 3.4) : 6);
    dots.moveTo(x + radius, y);
    dots.addCircle(x, y, radius);
  }
  const colour = palette.tones[0] ?? palette.text;
  const widthOf = (weight: number) => unit * (1 + weight * 0.9);
  if (!isCrowded) {
    for (const [weight, line] of branches.entries())
      stroke(ctx, line, palette.card.css, widthOf(weight) + 2 * unit);
    stroke(ctx, dots, palette.card.css, 2 * unit);
  }
  for (const [weight, line] of branches.entries()) {
    ctx.globalAlpha = isCrowded && !weight ? 0.35 : 1;
    stroke(ctx, line, colour, widthOf(weight));
  }
  ctx.setLineDash([0, 6]);
  stroke(ctx, leaps, colour, 2 * unit);
  ctx.setLineDash([]);
  ctx.globalAlpha = isCrowded ? 0.7 : 1;
  fill(ctx, dots, colour);
  ctx.globalAlpha = 1;
  const newest = reach < places.length && places[Math.floor(reach) - 1];
  if (newest) stroke(ctx, circle(newest, 8 * unit), colour, 1.5);
}

interface Tag {
  lines: [string, string];
  width: number;
  isStrong?: boolean;
  /** The way that it points. */
  direction?: Point;
}

/** Two short lines in a box, which keeps within the board. */
function drawTag(surface: Surface, at: Point, { lines, width, isStrong, direction }: Tag) {
  const { ctx, view, palette } = surface;
  const tone = palette.tones[0] ?? palette.text;
  const [dx, dy] = direction ?? [0, 0];
  const [across, down] = [width / 2 + 1 + 6 * Math.abs(dx), TAG.height / 2 + 1 + 6 * Math.abs(dy)];
  const x = clamp(at[0], across, view.width - across);
  const y = clamp(at[1], down, view.height - down);
  const edge: Point = [x + (dx * width) / 2, y + (dy * TAG.height) / 2];
  if (direction) placed(ctx, edge, 1, Math.atan2(dy, dx), () => fill(ctx, POINTER, tone));
  const box = new Shape().addBox(x - width / 2, y - TAG.height / 2, width, TAG.height, 6);
  fill(ctx, box, isStrong ? tone : palette.card.css);
  stroke(ctx, box, tone, 1.25);
  const lettering = { colour: isStrong ? palette.card.css : palette.text, width: width - 4 };
  write(ctx, lines[0], [x, y - 5.5], { ...lettering, size: 11.5, weight: 700 });
  write(ctx, lines[1], [x, y + 6.5], { ...lettering, size: 10 });
}

/** Each of the root's actions on its own side, beside the arrow's place: its value and its tries. */
function drawRootTags(surface: Surface, { actions }: Search, [x, y]: Point) {
  const { size } = surface.view;
  const hasMoreSides = actions.some(({ action }) => action === "stay" || action.includes("_"));
  if (size < ROOM_FOR_TAGS || hasMoreSides) return;
  const best = Math.max(...actions.map(({ q }) => q ?? -Infinity));
  const [across, down] = [0.12 * size + TAG.width / 2, 0.12 * size + TAG.height / 2];
  for (const { action, q, visits } of actions) {
    const direction = directionOf(action).map(Math.sign) as Point;
    const [dx, dy] = direction;
    const at: Point = [x + (dx * size) / 2 + dy * across, y + (dy * size) / 2 - dx * down];
    const lines: Tag["lines"] = [short(q), `${(visits < 10_000 ? count : compact)(visits)}×`];
    drawTag(surface, at, { lines, width: TAG.width, isStrong: q === best, direction });
  }
}

/** It starts slowly, so that the first simulations can be followed. `grown` runs from 0 to 1. */
function reachOf({ nodes: { cell } }: Search, grown: number) {
  return 1 + (cell.length - 1) * clamp(grown, 0, 1) ** 1.6;
}

/** Split cells have no room for a tree, and give each action's value already. */
const searchOf = ({ view }: Surface, scene: Scene) =>
  isSplit(scene, view.size) ? undefined : scene.tree?.search;

export function drawTree(surface: Surface, scene: Scene, grown: number) {
  const search = searchOf(surface, scene);
  if (search) drawBranches(surface, scene, search, reachOf(search, grown));
}

/** While the tree grows, a count of its simulations; then what they found. */
export function drawTreeTags(surface: Surface, scene: Scene, grown: number) {
  const [{ view }, search] = [surface, searchOf(surface, scene)];
  const root = search?.nodes.cell[0];
  if (!search || !root || view.size < ROOM_FOR.tiles) return;
  const [x, y] = centreOf(view, root);
  if (x < 0 || y < 0 || x > view.width || y > view.height) return;
  if (grown >= 1) return drawRootTags(surface, search, [x, y]);
  const done = count(search.nodes.born[Math.ceil(reachOf(search, grown)) - 1]);
  const side = y > view.height / 2 ? -1 : 1;
  const at: Point = [x, y + side * (view.size * 0.3 + 16)];
  drawTag(surface, at, { lines: [done, "simulations"], width: 64 });
}
