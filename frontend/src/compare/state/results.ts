/** What is looked at in the study on show, and the curves, boards and seeds that this needs. */
import { computed, signal } from "@preact/signals";
import { followed } from "../../api/followed";
import { messageOf } from "../../api/refusal";
import {
  type Axis,
  type CurveQuery,
  getBoard,
  getCurves,
  getSeeds,
  type Measure,
  type Metric,
} from "../../api/studies";
import { valueText } from "../model/draft";
import { leader } from "../model/measures";
import { settingWords } from "../model/sweeps";
import { methodOf } from "./form";
import { isActive, statistic, study } from "./shown";

export const chosenMeasure = signal<Measure | null>(null);
export const chosenMetric = signal<Metric>("return");
export const chosenAxis = signal<Axis | null>(null);
export const chosenKind = signal<"lines" | "heatmap">("heatmap");
const chosenArm = signal<{ id: string; arm: number } | null>(null);

const id = computed(() => study.value?.id);
const done = computed(() => study.value?.done);

/** Every answer repeats the plan, which never changes. */
export const plan = computed(() => (id.value ? study.peek()?.plan : undefined));
export const rows = computed(() => study.value?.table.rows ?? []);

export const swept = computed(() =>
  Object.entries(plan.value?.over ?? {}).map(([name, values]) => {
    const methods = plan.value?.arms.map(methodOf) ?? [];
    return { name, values, ...settingWords(name, methods) };
  }),
);

/** How many combinations of the swept values each entry has. */
export const points = computed(() => swept.value.reduce((n, { values }) => n * values.length, 1));
export const kind = computed(() => (swept.value.length > 1 ? chosenKind.value : "lines"));

/** "α 0.5, slip 0.1" */
export const pointText = (at: Record<string, unknown>) =>
  swept.value.map(({ name, brief }) => `${brief} ${valueText(at[name])}`).join(", ");

export const hasEpisodes = computed(() =>
  plan.value?.arms.some((arm) => methodOf(arm)?.step === "move"),
);
export const measure = computed(
  () => chosenMeasure.value ?? (hasEpisodes.value ? "mean_return" : "policy_value"),
);
export const metric = computed(() => (hasEpisodes.value ? chosenMetric.value : "reached"));
export const axis = computed(() =>
  hasEpisodes.value ? (chosenAxis.value ?? study.value?.axis ?? "step") : "step",
);

/** Until one is picked, a sweep shows its best point. While it runs, that would not hold still. */
export const pickedArm = computed(() => {
  const chosen = chosenArm.value;
  if (chosen && chosen.id === id.value) return chosen.arm;
  const isSettled = swept.value.length > 0 && study.value?.status !== "running";
  const best = isSettled ? leader(rows.value, measure.value) : undefined;
  // A planner's seeds are all alike, and have no episodes.
  return (best ?? rows.value.find(({ step }) => step === "move"))?.arm ?? 0;
});

export function pickArm(arm: number) {
  if (id.value) chosenArm.value = { id: id.value, arm };
}

const pickedPoint = computed(() => pickedArm.value % points.value);

/** Every entry's arm at the picked point. */
export const shownArms = computed(() =>
  (plan.value?.arms ?? []).flatMap((_, arm) =>
    arm % points.value === pickedPoint.value ? arm : [],
  ),
);

export const curveQuery = computed(
  (): CurveQuery => ({
    metric: metric.value,
    by: axis.value,
    statistic: statistic.value,
    arms: shownArms.value,
  }),
);

/** Asks again whenever more seeds are done. An answer about another study is never shown. */
function result<Query, Answer>(
  query: () => Query | null,
  ask: (id: string, query: Query) => Promise<Answer>,
) {
  const { last, error } = followed(
    () => {
      const asked = id.value && done.value ? query() : null;
      return asked === null ? null : { id: id.value as string, query: asked };
    },
    ({ id, query }) => ask(id, query),
  );
  const found = computed(() =>
    last.value && last.value.question.id === id.value
      ? { query: last.value.question.query, answer: last.value.answer }
      : null,
  );
  return { found, error };
}

export const curves = result(() => curveQuery.value, getCurves);
export const seeds = result(() => pickedArm.value, getSeeds);
export const boards = result(
  () => (swept.value.length ? null : shownArms.value),
  (id, arms) => Promise.all(arms.map((arm) => getBoard(id, arm))),
);

/** Why there is nothing to show yet, if the answer has not come. */
export function waitingText({ found, error }: Record<"found" | "error", { value: unknown }>) {
  if (error.value) return messageOf(error.value);
  if (study.value && isActive(study.value)) return "Waiting for the first seeds…";
  return found.value ? null : done.value ? "Loading…" : "No seed has run.";
}
