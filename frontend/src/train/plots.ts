/** The curves under the board, from a run's history. */
import type { Curves, Grade, Moment } from "../api/types";
import { interpolated, type Plot, smoothed } from "../charts/plot";
import { precise } from "../text/numbers";

export interface Figure {
  id: string;
  title: string;
  help: string;
  unit: string;
  empty: string;
  plot: Plot;
  /** The step of each point, where the horizontal axis counts something else. */
  steps?: number[];
}

type Graded = Pick<
  Grade,
  "step" | "policy_value" | "value_error" | "optimal_value" | "value_low" | "value_high"
>;

/** How partial sight changes what the grades mean. */
export interface Grading {
  isBound?: boolean;
  isEstimated?: boolean;
  isByChance?: boolean;
}

type History = Pick<Curves, "curve" | "grades" | "sweeps" | "moments">;

const ERROR = {
  id: "error",
  title: "Value error",
  help: "The root mean square of its values less the exact ones.",
};

/** Where a step lies on a figure's horizontal axis. */
export const placeOn = ({ plot, steps }: Figure, step: number) =>
  steps ? interpolated(steps, plot.x, step) : step;

/** The step at a place on that axis: for an episode, the one that ended it. */
export const stepAt = ({ plot, steps }: Figure, x: number) =>
  Math.round(steps ? interpolated(plot.x, steps, Math.round(x)) : x);

export function marked(figures: Figure[], moments: Moment[]): Figure[] {
  return figures.map((figure) => {
    const places = moments.map(({ step }) => placeOn(figure, step));
    return { ...figure, plot: { ...figure.plot, moments: places } };
  });
}

/** Recorded grades fall ever further apart, so the latest one carries the line up to now. */
function gradesUpTo(recorded: Graded[], latest: Grade | null | undefined): Graded[] {
  return latest && latest.step >= (recorded.at(-1)?.step ?? -1)
    ? [...recorded.filter(({ step }) => step < latest.step), latest]
    : recorded;
}

/** The best possible. It jumps at the moment when the world changed, which lies between two grades. */
export function bestLevel(grades: Graded[], moments: Moment[], isBound = false): Plot["level"] {
  const y = grades.at(-1)?.optimal_value;
  if (y == null) return undefined;
  const earlier = grades.flatMap(({ step, optimal_value }, at) => {
    const next = grades[at + 1];
    if (!next || optimal_value === null || optimal_value === next.optimal_value) return [];
    const cause = moments.findLast((moment) => moment.step >= step && moment.step <= next.step);
    return { y: optimal_value, until: cause?.step ?? next.step };
  });
  const name = isBound ? "upper bound (full sight)" : "best possible";
  return { y, earlier, label: `${name} ${precise(y)}` };
}

function worthWords({ isEstimated, isByChance }: Grading) {
  if (isEstimated) {
    const help = "Its policy's value from the start, by rollouts. The band is a 95% interval.";
    return { title: "Estimated worth", help, empty: "Estimated from rollouts as it goes" };
  }
  const policy = isByChance ? "policy, chances and all" : "greedy policy";
  const help = `The exact value, from the start, of its ${policy}: the one that is graded.`;
  return { title: "True worth of its policy", help, empty: "Solved exactly as it goes" };
}

function worthFigure(grades: Graded[], moments: Moment[], unit: string, how: Grading): Figure {
  const endless = grades.filter((grade) => grade.policy_value === null);
  const plot: Plot = {
    x: grades.map((grade) => grade.step),
    line: grades.map((grade) => grade.policy_value),
    level: bestLevel(grades, moments, how.isBound),
    floor: { x: endless.map((grade) => grade.step), label: "never ends" },
  };
  if (how.isEstimated) {
    const [low, high] = [grades.map((g) => g.value_low), grades.map((g) => g.value_high)];
    plot.band = { low, high };
  }
  return { id: "worth", ...worthWords(how), unit, plot };
}

function errorFigure(grades: Graded[], unit: string): Figure {
  const plot: Plot = {
    x: grades.map((grade) => grade.step),
    line: grades.map((grade) => grade.value_error),
    level: { y: 0 },
  };
  return { ...ERROR, unit, empty: "Measured against the exact values", plot };
}

function episodeFigures(curve: History["curve"]): Figure[] {
  const x = curve.map((bucket) => bucket.episode + bucket.count - 1);
  const noisy = (raw: number[]) => ({ x, raw, line: smoothed(raw) });
  const steps = curve.map((bucket) => bucket.step);
  const episodic = { unit: "episode", empty: "No episode has ended yet", steps };
  const lengths = { ...noisy(curve.map((bucket) => bucket.length_mean)), log: true };
  return [
    {
      id: "return",
      title: "Return",
      help: "The reward of each episode, exploring included, and its running mean.",
      ...episodic,
      plot: noisy(curve.map((bucket) => bucket.return_mean)),
    },
    {
      id: "length",
      title: "Length",
      help: "The moves in each episode, and their running mean.",
      ...episodic,
      plot: lengths,
    },
  ];
}

export function learnerFigures(
  { curve, grades, moments }: History,
  latest?: Grade | null,
  how: Grading = {},
) {
  const worth = worthFigure(gradesUpTo(grades, latest), moments, "step", how);
  return marked([...episodeFigures(curve), worth], moments);
}

/** The policy is fixed, so what improves is the error. */
export function predictorFigures({ curve, grades, moments }: History, latest?: Grade | null) {
  const error = errorFigure(gradesUpTo(grades, latest), "step");
  return marked([error, ...episodeFigures(curve)], moments);
}

export function offlineFigures(
  { grades, moments }: History,
  latest?: Grade | null,
  how: Grading = {},
) {
  const graded = gradesUpTo(grades, latest);
  return marked(
    [errorFigure(graded, "update"), worthFigure(graded, moments, "update", how)],
    moments,
  );
}

/** A logarithmic axis has no place for 0, which is marked on its floor. */
function shrinking(x: number[], sizes: (number | null)[], zeroLabel: string): Plot {
  const floor = { x: x.filter((_, index) => sizes[index] === 0), label: zeroLabel };
  return { x, line: sizes.map((size) => size || null), log: true, floor };
}

export function plannerFigures(
  { sweeps, grades, moments }: History,
  latest?: Grade | null,
  how: Grading = {},
) {
  const graded = gradesUpTo(grades, latest);
  const sweeping = { unit: "sweep", empty: "No sweep has been made yet" };
  const improvements = sweeps.filter((sweep) => sweep.improvements).map((sweep) => sweep.step);
  const evaluations = sweeps.filter((sweep) => sweep.improvements < sweep.count);
  const changes: Plot = {
    ...shrinking(
      evaluations.map((sweep) => sweep.step),
      evaluations.map((sweep) => sweep.delta),
      "no change",
    ),
    events: { x: improvements, label: "policy improved" },
  };
  const errors = shrinking(
    graded.map((grade) => grade.step),
    graded.map((grade) => grade.value_error),
    "exact",
  );
  const figures = [
    {
      id: "change",
      title: "Largest change",
      help: "The most that a sweep moved any value.",
      ...sweeping,
      plot: changes,
    },
    { ...ERROR, ...sweeping, plot: errors },
    worthFigure(graded, moments, "sweep", how),
  ];
  return marked(figures, moments);
}
