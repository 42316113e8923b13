/** What a chart draws beside its lines: the level, the floor marks and the events. */
import type uPlot from "uplot";
import { FONT, type Palette } from "../board/palette";
import { circle, fill, polyline, stroke } from "../board/pen";
import type { Plot } from "./plot";

export function drawNotes(chart: uPlot, { level, floor, events }: Plot, palette: Palette) {
  const { ctx, bbox } = chart;
  const ratio = devicePixelRatio;
  const [left, top] = [bbox.left / ratio, bbox.top / ratio];
  const [right, bottom] = [left + bbox.width / ratio, top + bbox.height / ratio];
  const xOf = (x: number) => left + chart.valToPos(x, "x");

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
  if (events?.x.length) {
    for (const x of events.x.map(xOf))
      stroke(
        ctx,
        polyline([
          [x, top],
          [x, bottom],
        ]),
        `${palette.portal}55`,
        1,
      );
    label(events.label, right, top + 9, palette.portal);
  }
  if (floor?.x.length) {
    for (const x of floor.x) fill(ctx, circle([xOf(x), bottom - 2], 2), palette.bad);
    label(floor.label, left + 4, bottom - 8, palette.bad);
  }
  if (level) {
    const y = top + chart.valToPos(level.y, "y");
    ctx.setLineDash([4, 4]);
    stroke(
      ctx,
      polyline([
        [left, y],
        [right, y],
      ]),
      palette.muted,
      1,
    );
    ctx.setLineDash([]);
    // A gridline would otherwise strike through the spaces between its words.
    ctx.fillStyle = palette.card.css;
    ctx.fillRect(
      left + 2,
      y - 14,
      Math.min(ctx.measureText(level.label).width + 4, right - left),
      11,
    );
    label(level.label, left + 4, y - 5, palette.muted);
  }
  ctx.restore();
}
