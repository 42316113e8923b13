/** The exact solution of the draft, as it changes. */
import { computed, signal } from "@preact/signals";
import { draft, inFlux, plan, shownPlan, world } from "../draft";
import { type Plan, sameProblem, worldOf } from "../model/plan";
import { terrainFor } from "../model/terrain";
import { solveLayer } from "../requests";
import { following } from "./following";
import { played } from "./play";

/** Nothing is solved while another view shows. */
export const isOpen = signal(false);
export const chosenHeld = signal(0);

let lastProblem: Plan | undefined;

/** Typing a name neither solves nor draws the world again. */
const problem = computed(() => {
  if (!lastProblem || !sameProblem(lastProblem, shownPlan.value)) lastProblem = shownPlan.value;
  return lastProblem;
});

export const terrain = computed(() => terrainFor(problem.value));
const layerCount = computed(() => 2 ** terrain.value.keyColors.length);
const layout = computed(() => draft.value.layout);

/** The keys held in the layer on show: the player's own, in a game. */
export const held = computed(() => (played.value?.held ?? chosenHeld.value) % layerCount.value);

const question = computed(() =>
  isOpen.value ? { plan: problem.value, layout: layout.value, held: held.value } : null,
);

const solved = following(
  () => question.value,
  () => inFlux.value,
  (asked, abort) => {
    const whole = asked.plan === plan.peek() ? world.peek() : worldOf(asked.plan);
    return solveLayer(whole, asked.held, abort);
  },
);

export const solveError = solved.error;
export const isStale = computed(() => solved.last.value?.question !== question.value);

/** The latest answer stands in until the next, so the board never blinks, if its tables still fit. */
export const solution = computed(() => {
  const [last, now] = [solved.last.value, problem.value];
  if (!last || solveError.value || last.question.layout !== layout.value) return null;
  const { rows, cols, moves } = last.answer;
  const fits = rows === now.rows && cols === now.cols && `${moves}` === `${now.rules.moves}`;
  return fits ? last.answer : null;
});
