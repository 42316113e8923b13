/** Lines that are compared with each other, each with its band: as data, and drawn. */
import type uPlot from "uplot";
import type { Point } from "../board/camera";
import type { Palette } from "../board/palette";
import { circle, fill, placed, polyline, stroke } from "../board/pen";
import type { Range } from "../board/scale";
import { isNumber } from "../text/numbers";
import { lookOf } from "./looks";
import { extent, type Plot, padded, type Series } from "./plot";

export interface Trace {
  label: string;
  look: number;
  x: number[];
  y: Series;
  low?: Series;
  high?: Series;
}

export interface Traces {
  traces: Trace[];
  across: Range;
  up: Range;
  /** The only places on the horizontal axis that mean anything. Each gets a marker. */
  stops?: { x: number; label: string }[];
  level?: Plot["level"];
  /** What a missing value means. With it, they are marked on the floor. */
  lacking?: string;
  format?(value: number): string;
}

const MARKERS = 6;
/** The share of a curve that counts as its beginning. */
const EARLY = 0.1;

const extentFrom = (traces: Trace[], share: number) =>
  extent(
    traces
      .flatMap(({ y, low = [], high = [] }) =>
        [y, low, high].flatMap((series) => series.slice(Math.floor(series.length * share))),
      )
      .filter(isNumber),
  );

export const wholeRange = (traces: Trace[]) => padded(extentFrom(traces, 0) ?? [0, 1]);

/** The first episodes may run off the chart, so that the rest can be read. */
export function laterRange(traces: Trace[]): Range {
  const [whole, later] = [extentFrom(traces, 0), extentFrom(traces, EARLY)];
  if (!whole || !later) return wholeRange(traces);
  const [low, high] = later;
  const reach = Math.max(high - low, Math.abs(high + low) / 4) || Number.POSITIVE_INFINITY;
  return padded([Math.max(whole[0], low - reach), Math.min(whole[1], high + reach)]);
}

/** The stretches of a line between its missing values, as indices. */
function stretches(series: Series): number[][] {
  const found: number[][] = [[]];
  for (const [at, value] of series.entries()) {
    if (isNumber(value)) found.at(-1)?.push(at);
    else found.push([]);
  }
  return found.filter((stretch) => stretch.length);
}

export function drawTraces(chart: uPlot, { traces, stops, lacking }: Traces, palette: Palette) {
  const { ctx, bbox } = chart;
  const ratio = devicePixelRatio;
  const [left, top, width, height] = [bbox.left, bbox.top, bbox.width, bbox.height].map(
    (length) => length / ratio,
  ) as [number, number, number, number];
  const pointsOf = ({ x }: Trace, series: Series, indices: number[]) =>
    indices.map(
      (at): Point => [
        left + chart.valToPos(x[at] as number, "x"),
        top + chart.valToPos(series[at] as number, "y"),
      ],
    );

  function drawBand(trace: Trace) {
    const { low = [], high = [] } = trace;
    for (const stretch of stretches(low.map((value, at) => (isNumber(high[at]) ? value : null)))) {
      const edge = [...pointsOf(trace, low, stretch), ...pointsOf(trace, high, stretch).reverse()];
      fill(ctx, polyline(edge), `${lookOf(trace.look, palette).colour}30`);
    }
  }

  function drawLine(trace: Trace, order: number) {
    const { colour, fill: inside, shape } = lookOf(trace.look, palette);
    const marker = new Path2D(shape);
    // Each line's markers stand a little aside from the last one's, so that none hides another.
    let nextMarker = left + (width / MARKERS) * ((order + 0.5) / traces.length);
    for (const stretch of stretches(trace.y)) {
      const points = pointsOf(trace, trace.y, stretch);
      stroke(ctx, polyline(points), colour, 1.5 * palette.magnify);
      for (const point of points) {
        if (!stops && points.length > 1 && point[0] < nextMarker) continue;
        while (nextMarker <= point[0]) nextMarker += width / MARKERS;
        placed(ctx, point, palette.magnify, 0, () => {
          stroke(ctx, marker, palette.card.css, 3);
          fill(ctx, marker, inside);
          stroke(ctx, marker, colour, 1);
        });
      }
    }
    if (!lacking) return;
    for (const x of trace.x.filter((_, at) => trace.y[at] === null))
      fill(
        ctx,
        circle([left + chart.valToPos(x, "x"), top + height - 1.5 - 2 * order], 1.5),
        colour,
      );
  }

  ctx.save();
  ctx.scale(ratio, ratio);
  ctx.lineJoin = "round";
  ctx.beginPath();
  ctx.rect(left - 6 * palette.magnify, top, width + 12 * palette.magnify, height);
  ctx.clip();
  traces.forEach(drawBand);
  traces.forEach(drawLine);
  ctx.restore();
}
