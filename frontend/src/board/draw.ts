/** Draws a scene, in two passes so that a gliding agent does not repaint the whole world. */

import type { Cell } from "../api/types";
import { drawArrows } from "./arrows";
import type { Viewport } from "./camera";
import { drawAgent, drawOtherLegs, drawOutlines, drawPath } from "./figures";
import { colouringOf, drawFills } from "./fills";
import { drawHighlights, drawWalk } from "./highlights";
import { legOf, tabsOf } from "./links";
import { drawNumbers, drawWrongRings } from "./marks";
import type { Palette } from "./palette";
import { isSplit, ROOM_FOR, type Scene, type Surface } from "./scene";
import { drawLookAlikes, drawSigns } from "./sight";
import { indexOf, pieceAt } from "./terrain";
import { drawFences, drawTileArt } from "./tiles";
import { drawTree, drawTreeTags } from "./tree";
import { drawWedges } from "./wedges";

/** How far a plan's arrows keep from the policy's, in cells. */
const PAST_TABS = 0.13;

/** Clears a canvas and fits it to the viewport at the screen's density. */
export function surfaceOn(canvas: HTMLCanvasElement, view: Viewport, palette: Palette): Surface {
  const width = Math.round(view.width * view.ratio);
  const height = Math.round(view.height * view.ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const ctx = canvas.getContext("2d") as CanvasRenderingContext2D;
  ctx.setTransform(view.ratio, 0, 0, view.ratio, 0, 0);
  ctx.clearRect(0, 0, view.width, view.height);
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.textAlign = "center";
  return { ctx, view, palette };
}

function portalsOf({ terrain }: Scene) {
  return (cell: Cell) => pieceAt(terrain, indexOf(terrain, cell)).kind === "portal";
}

export function drawGround(surface: Surface, scene: Scene) {
  const { terrain, heat, path } = scene;
  const isPortal = portalsOf(scene);
  const colouring = colouringOf(surface, scene);
  const byMove = isSplit(scene, surface.view.size) ? heat?.byMove : undefined;
  drawFills(surface, colouring);
  drawSigns(surface, scene, "tints");
  if (byMove) drawWedges(surface, scene, byMove, colouring);
  // Between numbers the path's links stand in for its arrows; elsewhere it runs beneath everything.
  const isRoomy = surface.view.size >= ROOM_FOR.numbers;
  if (path && !isRoomy && !byMove) drawPath(surface, path, isPortal);
  drawTileArt(surface, scene, colouring);
  drawSigns(surface, scene, "letters");
  drawFences(surface, scene);
  if (byMove) return;
  drawArrows(surface, scene, colouring);
  if (path && isRoomy && terrain.keyColors.length)
    drawOtherLegs(surface, path, tabsOf(surface, scene));
  if (isRoomy) drawPath(surface, legOf(scene), isPortal);
  drawNumbers(surface, scene, colouring);
  drawWrongRings(surface, scene);
}

/** `progress` is how far the agent's glide has come, from 0 to 1; `grown`, the tree. */
export function drawFigures(surface: Surface, scene: Scene, progress: number, grown = 1) {
  const { flagged, selected, agent, walk } = scene;
  if (flagged) drawOutlines(surface, flagged, surface.palette.bad);
  if (selected) drawOutlines(surface, [selected], surface.palette.text);
  drawLookAlikes(surface, scene);
  if (walk) drawWalk(surface, walk);
  if (scene.plan) drawWalk(surface, scene.plan, PAST_TABS);
  drawHighlights(surface, scene);
  drawTree(surface, scene, grown);
  const { size } = surface.view;
  const isCrossed = scene.tree || scene.highlights?.length;
  // Those outlines and branches have just run over arrows, and over the path's tabs.
  if (isCrossed && size >= ROOM_FOR.numbers && !isSplit(scene, size)) {
    drawArrows(surface, scene, colouringOf(surface, scene));
    drawPath(surface, legOf(scene), portalsOf(scene));
  }
  // The numbers of a split cell reach its edges, where footprints would fall.
  const isFull = Boolean(scene.heat?.byMove) && surface.view.size >= ROOM_FOR.moveNumbers;
  const isTabbed = tabsOf(surface, scene);
  const isClear = (a: Cell, b: Cell) => !isFull && !walk && !isTabbed(a, b) && !isTabbed(b, a);
  if (agent) drawAgent(surface, agent, progress, isClear);
  drawTreeTags(surface, scene, grown);
}
