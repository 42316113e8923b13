/** Play, pause, step, finish and reset. The first of them to be pressed creates the run. */
import { batch, computed, signal } from "@preact/signals";
import { createRun, resolveSpec } from "../../api/client";
import type { Command, RunRequest } from "../../api/types";
import { lessonPace, SEARCH_SECONDS, SPEEDS, type Speed } from "../../controls/speeds";
import { keepsBelief } from "./belief";
import { usualSteps } from "./defaults";
import {
  abandon,
  attach,
  canTravel,
  command,
  detach,
  frame,
  hasEnded,
  isRunning,
  refusal,
  report,
  runId,
} from "./live";
import {
  algorithm,
  hasAgent,
  isPlanner,
  isSearcher,
  request,
  setup,
  spec,
  standing,
  wishedParams,
  wishedWorld,
} from "./setup";
import { view } from "./view";
import { stopWatching } from "./watch";

/** A sweep does as much as a great many moves, so each has a pace of its own. */
const paces = signal<Partial<Record<string, Speed>>>({ move: 250, sweep: 4, belief: 2 });

/** Deep methods differ so much in their budgets that each is a kind of its own. So is a search. */
const stepKind = computed(() => {
  const { id, deep } = algorithm.value ?? {};
  if (keepsBelief.value) return "belief"; // it learns nothing, so its steps are all there is to see
  return deep || isSearcher.value ? `method ${id}` : isPlanner.value ? "sweep" : "move";
});

const chosenPace = computed(() => paces.value[stepKind.value]);
const paceFor = (budget: number | null | undefined) =>
  chosenPace.value === undefined
    ? lessonPace(budget ?? usualSteps.value, isSearcher.value ? SEARCH_SECONDS : undefined)
    : chosenPace.value;
const usualPace = computed(() => paceFor(spec.value?.steps));

/** Finish runs flat out without moving the user's own pace. */
const finishing = signal(false);

export const speed = computed(() => (finishing.value && isRunning.value ? null : usualPace.value));

/** How many presses the server has yet to answer. */
export const pending = signal(0);

let queue = Promise.resolve();
/** Counts resets, so that work begun before one can tell that it is no longer wanted. */
let resets = 0;

/** Presses take effect in order, each seeing what those before it did. */
export function inTurn(action: () => Promise<void>) {
  const begun = resets;
  stopWatching();
  refusal.value = null;
  pending.value++;
  queue = queue
    .then(() => (begun === resets ? action() : undefined))
    .catch((error) => (begun === resets ? report(error) : undefined))
    .finally(() => {
      if (begun === resets) pending.value--;
    });
}

async function start({ paused }: Pick<RunRequest, "paused"> = {}) {
  const [asked, begun, isFlatOut] = [request.value, resets, finishing.value];
  if (!asked) return;
  // Play may come before the form has heard what the budget is.
  const budget = chosenPace.value === undefined ? (await resolveSpec(asked)).steps : null;
  const created = await createRun({ ...asked, paused, speed: isFlatOut ? null : paceFor(budget) });
  if (begun === resets) attach(created, view.value, { own: true });
  else abandon(created.id);
}

/** Lets go of the run. The controls stay as they stand, and the next run begins from them. */
export function reset() {
  resets++;
  queue = Promise.resolve();
  pending.value = 0;
  finishing.value = false;
  stopWatching();
  batch(() => {
    if (runId.value) setup.value = standing.value;
    wishedParams.value = wishedWorld.value = null;
    detach();
  });
}

export const resumeAt = (pace: Speed) =>
  command({ type: "speed", speed: pace }, { type: "resume" });

function play({ flatOut }: { flatOut: boolean }) {
  // A press that is still waiting may be a seek or a change, after which the run goes on.
  if (hasEnded.value && !pending.value) reset();
  finishing.value = flatOut;
  inTurn(() => (runId.value ? resumeAt(flatOut ? null : usualPace.value) : start()));
}

/** A planner that has converged has nothing more to do. */
export const canContinue = computed(
  () => hasEnded.value && canTravel.value && !frame.value?.metrics.converged,
);

/** Gives an ended run as much again, at the pace that it last had. */
export function continueRun() {
  if (!canContinue.value) return;
  const pace = finishing.value ? null : usualPace.value;
  inTurn(() => command({ type: "continue" }, { type: "speed", speed: pace }));
}

export function togglePlay() {
  if (isRunning.value && !hasEnded.value) inTurn(() => command({ type: "pause" }));
  else play({ flatOut: false });
}

export function finish() {
  if (!hasEnded.value) play({ flatOut: true });
}

/** Acts on the run, which is made first if there is none. */
export function withRun(action: () => Promise<void>) {
  inTurn(async () => {
    const begun = resets;
    if (!runId.value) await start({ paused: true });
    if (begun === resets) await action();
  });
}

function advance(step: Command) {
  if (!hasEnded.value || pending.value) withRun(() => command(step));
}

export const stepOnce = () => advance({ type: "step", steps: 1 });

export function stepEpisode() {
  if (hasAgent.value) advance({ type: "step", episodes: 1 });
}

/** Takes up a pace without telling the run, which has it already. */
export function adoptSpeed(pace: Speed) {
  finishing.value = false;
  paces.value = { ...paces.value, [stepKind.value]: pace };
}

/** The place in SPEEDS at or just above the present speed, which a script may have chosen freely. */
export const speedNotch = computed(() =>
  SPEEDS.findIndex((pace) => pace === null || pace >= (speed.value ?? Number.POSITIVE_INFINITY)),
);

export function setSpeedNotch(notch: number) {
  const pace = SPEEDS[notch];
  if (pace === undefined) return;
  adoptSpeed(pace);
  if (runId.value && !hasEnded.value) inTurn(() => command({ type: "speed", speed: pace }));
}
