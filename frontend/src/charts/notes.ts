/** What a chart draws beside its lines: the level, the floor marks, the events, the moments and the dots. */
import type uPlot from "uplot";
import { clamp, type Point } from "../board/camera";
import { FONT, type Palette } from "../board/palette";
import { circle, fill, polyline, stroke } from "../board/pen";
import { type Plot, rightEnd } from "./plot";

/** The interval of an estimate, for under its line. It breaks off where there is none. */
export function drawBand(chart: uPlot, { x, band }: Plot, palette: Palette) {
  if (!band) return;
  const { ctx, bbox } = chart;
  const corner = (at: number, y: number): Point => [
    chart.valToPos(x[at] as number, "x", true),
    clamp(chart.valToPos(y, "y", true), bbox.top, bbox.top + bbox.height),
  ];
  const stretches: Point[][] = [[]];
  x.forEach((_, at) => {
    const [low, high, outline] = [band.low[at], band.high[at], stretches.at(-1) as Point[]];
    if (low == null || high == null) stretches.push([]);
    else outline.splice(outline.length / 2, 0, corner(at, low), corner(at, high));
  });
  ctx.save();
  for (const outline of stretches) fill(ctx, polyline(outline), `${palette.good}44`);
  ctx.restore();
}

/** `lift` raises the level's label, in CSS pixels, clear of markers that stand on the level. */
export function drawNotes(chart: uPlot, plot: Plot, palette: Palette, lift = 0) {
  const { level, floor, events, moments = [] } = plot;
  const { ctx, bbox } = chart;
  const ratio = devicePixelRatio * palette.magnify;
  const [left, top] = [bbox.left / ratio, bbox.top / ratio];
  const [right, bottom] = [left + bbox.width / ratio, top + bbox.height / ratio];
  const xOf = (x: number) => left + chart.valToPos(x, "x") / palette.magnify;
  const yOf = (y: number) => top + chart.valToPos(y, "y") / palette.magnify;

  function upright(x: number, colour: string) {
    const ends = [top, bottom].map((y): Point => [xOf(x), y]);
    stroke(ctx, polyline(ends), colour, 1);
  }

  function label(text: string, x: number, y: number, colour: string) {
    ctx.textAlign = x === right ? "right" : "left";
    ctx.strokeStyle = palette.card.css;
    ctx.lineWidth = 3;
    ctx.strokeText(text, x, y, right - left + 10);
    ctx.fillStyle = colour;
    ctx.fillText(text, x, y, right - left + 10);
  }

  ctx.save();
  ctx.scale(ratio, ratio);
  ctx.font = `500 11px ${FONT}`;
  ctx.textBaseline = "alphabetic";
  ctx.lineJoin = "round";
  for (const { x, y, isFaint } of plot.dots ?? []) {
    // An outlier stands at the edge.
    const dot = circle([clamp(xOf(x), left, right), clamp(yOf(y), top, bottom)], 2);
    if (isFaint) stroke(ctx, dot, palette.muted, 0.75);
    else fill(ctx, dot, `${palette.good}bb`);
  }
  if (events?.x.length) {
    for (const x of events.x) upright(x, `${palette.portal}55`);
    label(events.label, right, top + 9, palette.portal);
  }
  for (const x of moments) upright(x, palette.wrong);
  if (floor?.x.length) {
    for (const x of floor.x) fill(ctx, circle([xOf(x), bottom - 2], 2), palette.bad);
    label(floor.label, left + 4, bottom - 8, palette.bad);
  }
  if (level) {
    const stretches = [...(level.earlier ?? []), { y: level.y, until: rightEnd(plot) }];
    const course = stretches.flatMap(({ y, until }, at): Point[] => [
      [xOf(stretches[at - 1]?.until ?? 0), yOf(y)],
      [xOf(until), yOf(y)],
    ]);
    ctx.setLineDash([4, 4]);
    stroke(ctx, polyline(course), palette.muted, 1);
    ctx.setLineDash([]);
  }
  if (level?.label) {
    // The label stands over the stretch that it is true of.
    const width = Math.min(ctx.measureText(level.label).width + 4, right - left);
    const [x, y] = [level.earlier?.length ? right - width : left + 2, yOf(level.y) - lift];
    // A gridline would otherwise strike through the spaces between its words.
    ctx.fillStyle = palette.card.css;
    ctx.fillRect(x, y - 14, width, 11);
    label(level.label, x + 2, y - 5, palette.muted);
  }
  ctx.restore();
}
