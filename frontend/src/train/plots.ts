/** The three curves under the board, from a run's history. */
import type { Curves, Grade } from "../api/types";
import { type Plot, smoothed } from "../charts/plot";
import { precise } from "../text/numbers";

export interface Figure {
  title: string;
  unit: string;
  empty: string;
  plot: Plot;
}

type Graded = Pick<Grade, "step" | "policy_value" | "value_error">;
type History = Pick<Curves, "curve" | "grades" | "sweeps">;

/** Recorded grades fall ever further apart, so the latest one carries the line up to now. */
function gradesUpTo(recorded: Graded[], latest: Grade | null | undefined): Graded[] {
  return latest && latest.step > (recorded.at(-1)?.step ?? -1) ? [...recorded, latest] : recorded;
}

function worthFigure(grades: Graded[], best: number | null | undefined, unit: string): Figure {
  const endless = grades.filter((grade) => grade.policy_value === null);
  const plot: Plot = {
    x: grades.map((grade) => grade.step),
    line: grades.map((grade) => grade.policy_value),
    level: best == null ? undefined : { y: best, label: `best possible ${precise(best)}` },
    floor: { x: endless.map((grade) => grade.step), label: "never ends" },
  };
  return { title: "True worth of its policy", unit, empty: "Solved exactly as it goes", plot };
}

export function learnerFigures({ curve, grades }: History, latest?: Grade | null): Figure[] {
  const x = curve.map((bucket) => bucket.episode + bucket.count - 1);
  const noisy = (raw: number[]) => ({ x, raw, line: smoothed(raw) });
  const episodic = { unit: "episode", empty: "No episode has ended yet" };
  const lengths = { ...noisy(curve.map((bucket) => bucket.length_mean)), log: true };
  return [
    { title: "Return", ...episodic, plot: noisy(curve.map((bucket) => bucket.return_mean)) },
    { title: "Length", ...episodic, plot: lengths },
    worthFigure(gradesUpTo(grades, latest), latest?.optimal_value, "step"),
  ];
}

/** A logarithmic axis has no place for 0, which is marked on its floor. */
function shrinking(x: number[], sizes: (number | null)[], zeroLabel: string): Plot {
  const floor = { x: x.filter((_, index) => sizes[index] === 0), label: zeroLabel };
  return { x, line: sizes.map((size) => size || null), log: true, floor };
}

export function plannerFigures({ sweeps, grades }: History, latest?: Grade | null): Figure[] {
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
  return [
    { title: "Largest change", ...sweeping, plot: changes },
    { title: "Value error", ...sweeping, plot: errors },
    worthFigure(graded, latest?.optimal_value, "sweep"),
  ];
}
