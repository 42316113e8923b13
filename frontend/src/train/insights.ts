/** Curves that look inside a method: those that it declares, and its values against the truth. */
import type { Table } from "../api/packet";
import type { Algorithm, ChartInfo, Curves } from "../api/types";
import type { Dot, Plot } from "../charts/plot";
import { isNumber } from "../text/numbers";
import { bestLevel, type Figure, type Grading } from "./plots";

/** More dots than this would only hide each other. */
const MOST_DOTS = 1500;

/** On a logarithmic axis, rounding errors would flatten the rest of the curve. */
const LEAST_SHARE = 1e-9;

export function ownFigure(
  { label, help, series, log }: ChartInfo,
  { metrics }: Pick<Algorithm, "metrics">,
  updates: Curves["updates"],
): Omit<Figure, "id" | "unit"> {
  const numbers = updates.flatMap((row) => series.map((id) => row[id] ?? 0));
  const least = Math.max(0, ...numbers) * LEAST_SHARE;
  const drawable = (value: unknown) => (isNumber(value) && (!log || value > least) ? value : null);
  const rows = updates.filter((row) => series.some((id) => drawable(row[id]) !== null));
  const [first, ...others] = series.map((id) => ({
    label: metrics.find((metric) => metric.id === id)?.label ?? id,
    line: rows.map((row) => drawable(row[id])),
  }));
  const x = rows.map(({ step }) => step as number);
  const plot: Plot = { x, line: [], ...first, others, log, spansGaps: true };
  const empty = updates.length ? "Nothing to plot yet" : "No update has been made yet";
  return { title: label, help: `${help}.`, empty, plot };
}

export function predictedFigure(
  { grades, moments }: Curves,
  { isBound, isEstimated }: Grading = {},
): Omit<Figure, "id" | "unit"> {
  const earns = isEstimated ? "earns there in rollouts" : "really earns there";
  const dashed = isBound ? "the upper bound with full sight" : "the best possible";
  const endless = grades.filter((grade) => grade.true_value === null);
  const level = bestLevel(grades, moments);
  const plot: Plot = {
    x: grades.map((grade) => grade.step),
    label: "Predicted",
    line: grades.map((grade) => grade.predicted_value),
    others: [
      { label: isEstimated ? "Estimated" : "True", line: grades.map((grade) => grade.true_value) },
    ],
    level: level && { ...level, label: undefined },
    floor: { x: endless.map((grade) => grade.step), label: "never ends" },
  };
  return {
    title: isEstimated ? "Predicted and earned" : "Predicted and true",
    help: `What it expects from the start, and what its policy ${earns}. Above that line it overestimates. Dashed: ${dashed}.`,
    empty: isEstimated ? "Estimated from rollouts as it goes" : "Solved exactly as it goes",
    plot,
  };
}

/** A dot for each cell that `counts`, faint where the agent has never been. */
export function dotsOf(
  { values, truth, visits }: { values: Table; truth: Table; visits?: Table },
  counts: (index: number) => boolean,
): Dot[] {
  const dots: Dot[] = [];
  // An odd stride does not keep meeting the same column.
  const stride = Math.floor(values.length / MOST_DOTS) | 1;
  for (let index = 0; index < values.length; index += stride) {
    const [x, y] = [truth[index], values[index]];
    if (isNumber(x) && isNumber(y) && counts(index))
      dots.push({ x, y, isFaint: visits?.[index] === 0 });
  }
  return dots;
}

/** The line is the diagonal, on which a cell's predicted value is its true one. */
export function scatterFigure(dots: Dot[], span: [number, number]): Omit<Figure, "id"> {
  const diagonal = dots.length ? span : [];
  return {
    title: "Predicted, cell by cell",
    unit: "true value",
    help: "A dot for each cell, now: across, its true value; up, the predicted one. Above the diagonal it overestimates. Hollow: never visited.",
    empty: "No cell has a finite true value yet",
    plot: { x: diagonal, line: diagonal, dots },
  };
}
