/** What a chart shows, as plain data, and the arithmetic of fitting it on an axis. */
import type { Range } from "../board/scale";
import { isNumber } from "../text/numbers";

export type Series = (number | null)[];

export interface Dot {
  x: number;
  y: number;
  isFaint: boolean;
}

export interface Plot {
  x: number[];
  line: Series;
  /** The line's name. With one, the chart has a key. */
  label?: string;
  others?: { label: string; line: Series }[];
  /** A missing value was merely not measured, so the line goes on across it. */
  spansGaps?: boolean;
  /** Makes it a scatter, whose line is the diagonal from corner to corner. */
  dots?: Dot[];
  /** Drawn faintly behind the line. */
  raw?: Series;
  /** An interval around the line, which is then an estimate. */
  band?: { low: Series; high: Series };
  log?: boolean;
  /** A dashed level to measure the line against. It may have had other heights, each until an x. */
  level?: { y: number; label?: string; earlier?: { y: number; until: number }[] };
  /** Places that have no finite value, marked on the floor. */
  floor?: { x: number[]; label: string };
  /** Moments marked by an upright line. */
  events?: { x: number[]; label: string };
  /** Where the world or the settings changed. */
  moments?: number[];
}

/** Where the horizontal axis ends. */
export const rightEnd = ({ x }: Plot) => Math.max(x.at(-1) ?? 0, 5);

export const horizontalRange = (plot: Plot): Range =>
  plot.dots ? [plot.x[0] ?? 0, plot.x.at(-1) ?? 1] : [0, rightEnd(plot)];

/** Reads one rising series off another, along straight lines from the origin. */
export function interpolated(from: number[], to: number[], value: number): number {
  const next = from.findIndex((each) => each >= value);
  if (next < 0) return to.at(-1) ?? 0;
  const [a, b] = [from[next - 1] ?? 0, to[next - 1] ?? 0];
  const share = (value - a) / ((from[next] as number) - a || 1);
  return b + share * ((to[next] as number) - b);
}

/** A mean over the trailing twentieth of the points, so that it suits any length of run. */
export function smoothed(values: number[]): number[] {
  const window = Math.max(5, Math.round(values.length / 20));
  let sum = 0;
  return values.map((value, index) => {
    sum += value - (values[index - window] ?? 0);
    return sum / Math.min(index + 1, window);
  });
}

export function extent(values: number[]): Range | null {
  return values.length ? [Math.min(...values), Math.max(...values)] : null;
}

function logRange(values: number[]): Range {
  const [low, high] = extent(values.filter((value) => value > 0)) ?? [1, 10];
  const bottom = 10 ** Math.floor(Math.log10(low));
  return [bottom, Math.max(10 ** Math.ceil(Math.log10(high)), 10 * bottom)];
}

/** Undiscounted, a dithering policy is worth thousands of times less than a merely poor one. */
function withinReach(low: number, level: number, latest = level): number {
  const size = Math.abs(level);
  return size && level - low > 100 * size ? Math.min(level - 2 * size, latest) : low;
}

/** A few dreadful first episodes may run off the bottom, so that the rest can be read. */
export function verticalRange(plot: Plot): Range {
  const { line, raw, others = [], level, floor, log, dots } = plot;
  if (dots) return horizontalRange(plot);
  const values = [raw ?? line, ...others.map((other) => other.line)].flat().filter(isNumber);
  if (log) return logRange(values);
  const sorted = values.toSorted((a, b) => a - b);
  const latest = [line, ...others.map((other) => other.line)]
    .map((each) => each.at(-1))
    .filter(isNumber);
  const kept = [
    ...sorted.slice(Math.floor(sorted.length / 25)),
    ...latest,
    plot.band?.low.at(-1),
    level?.y,
    ...(level?.earlier ?? []).map(({ y }) => y),
  ];
  const [lowest, high] = extent(kept.filter(isNumber)) ?? [0, 1];
  const low = level ? withinReach(lowest, level.y, extent(latest)?.[0]) : lowest;
  return padded([low, high], floor?.x.length ? 0.3 : MARGIN, level ? 0.26 : MARGIN);
}

/** The range of the values, as far as Tukey's fences: `reach` interquartile ranges beyond the quartiles. */
export function fenced(values: number[], reach: number): Range {
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (share: number) => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const [lower, upper] = [quantile(0.25), quantile(0.75)];
  const beyond = reach * (upper - lower) || Number.POSITIVE_INFINITY;
  return [Math.max(quantile(0), lower - beyond), Math.min(quantile(1), upper + beyond)];
}

const MARGIN = 0.06;

/** With room below and above, as shares of its span. */
export function padded([low, high]: Range, below = MARGIN, above = MARGIN): Range {
  // Across mere rounding error, uPlot's ticks would never advance, and the page would hang.
  const isFlat = high - low <= Math.max(1e-4 * Math.abs(high), 1e-12);
  const span = isFlat ? (Math.abs(high) > 1e-9 ? Math.abs(high) : 1) : high - low;
  return [low - span * below, high + span * above];
}

/** Round ends for an axis around a range, so that it does not creep with every frame. */
export function roundSpan(range: Range | null): Range {
  const [low, high] = range ?? [0, 1];
  const size = Math.max(high - low, 1e-3 * Math.abs(high), 1e-9);
  const step = 2 ** Math.ceil(Math.log2(size / 8));
  return [(Math.ceil(low / step) - 1) * step, (Math.floor(high / step) + 1) * step];
}

/** Powers of ten across a range, thinned to at most `most`. */
export function decades([low, high]: Range, most: number): number[] {
  const [first, last] = [Math.round(Math.log10(low)), Math.round(Math.log10(high))];
  const stride = Math.ceil((last - first + 1) / most);
  const count = Math.floor((last - first) / stride) + 1;
  return Array.from({ length: count }, (_, index) => 10 ** (last - index * stride)).reverse();
}
