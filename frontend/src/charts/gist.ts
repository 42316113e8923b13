/** A curve in a few words, for those who do not see it. */
import { brief, counted, isNumber } from "../text/numbers";
import type { Plot, Series } from "./plot";

/** How a line got to its end. `x` counts in `unit`s. */
export function courseOf(
  x: number[],
  line: Series,
  unit: string,
  format: (y: number) => string = brief,
): string {
  const points = line.flatMap((y, at) => (isNumber(y) ? [{ x: x[at], y }] : []));
  const [first] = points;
  if (!first || points.length < 2) return "";
  const lowest = points.reduce((a, b) => (b.y < a.y ? b : a));
  const highest = points.reduce((a, b) => (b.y > a.y ? b : a));
  if (lowest === highest) return ", as throughout";
  const words = (point: typeof first) => `${format(point.y)} at ${unit} ${brief(point.x)}`;
  return `, from ${words(first)}, lowest ${words(lowest)}, highest ${words(highest)}`;
}

export function gistOf({ x, line, dots, band, floor, level }: Plot, unit: string): string {
  if (dots) {
    const gap = dots.reduce((sum, dot) => sum + Math.abs(dot.y - dot.x), 0) / dots.length;
    return `${counted(dots.length, "dot")}, on average ${brief(gap)} from the diagonal`;
  }
  const last = line.at(-1);
  const latest =
    last === null ? (floor?.label ?? "unknown") : `${band ? "about " : ""}${brief(last)}`;
  const mark = level ? `. Dashed line: ${level.label ?? brief(level.y)}` : "";
  return `now ${latest}${courseOf(x, line, unit)}${mark}`;
}
