/** Which of a filter's three beliefs the board shows. At slow speeds it plays them in turn. */
import { computed, effect, signal } from "@preact/signals";
import { frame } from "./live";
import { algorithm } from "./setup";

/** The names of their tables: before the move, after it, and after the reading. */
export const STAGES = ["before", "predicted", "belief"] as const;
export type Stage = (typeof STAGES)[number];
export const BELIEF = "belief" satisfies Stage;

/** Above this many steps a second, two pictures a step would only flicker. */
const FASTEST_STAGED = 3;
const LONGEST_PREDICTION_MS = 1000;

export const keepsBelief = computed(() =>
  Boolean(algorithm.value?.layers.some(({ id }) => id === BELIEF)),
);

const WORDS = {
  before: { name: "Before", legend: "before the move", help: "The belief by which it chose." },
  predicted: {
    name: "Predict",
    legend: "after the move",
    help: "Predict: each cell’s chance flows to where the move may lead.",
  },
  starts: {
    name: "Start",
    legend: "a new episode",
    help: "A new episode: every start is as likely as the others.",
  },
  belief: {
    name: "Update",
    legend: "after the reading",
    help: "Update: each cell’s chance is weighed by how well it fits the reading.",
  },
};

export function wordsFor(id: Stage) {
  const { steps, explanation } = frame.value ?? {};
  return WORDS[!steps || (id === "predicted" && explanation?.belief?.began) ? "starts" : id];
}

export const stage = signal<Stage>(BELIEF);

let timer: number | undefined;

/** It stays until the next step. */
export function showStage(chosen: Stage) {
  clearTimeout(timer);
  stage.value = chosen;
}

/** How long the prediction stays up before the reading replaces it. */
function predictionTime(stepsBefore: number): number {
  const { steps, status, speed } = frame.value ?? {};
  if (status !== "running") return steps === stepsBefore + 1 ? LONGEST_PREDICTION_MS : 0;
  return speed && speed <= FASTEST_STAGED ? Math.min(550 / speed, LONGEST_PREDICTION_MS) : 0;
}

let seenSteps = 0;

effect(() => {
  const steps = frame.value?.steps ?? 0;
  if (steps === seenSteps) return;
  const time = keepsBelief.peek() && predictionTime(seenSteps);
  seenSteps = steps;
  showStage(time ? "predicted" : BELIEF);
  if (time) timer = window.setTimeout(() => showStage(BELIEF), time);
});
