/** Play, pause, step, finish and reset. The first of them to be pressed creates the run. */
import { computed, signal } from "@preact/signals";
import { createRun } from "../../api/client";
import type { Command, RunRequest } from "../../api/types";
import {
  abandon,
  attach,
  command,
  detach,
  hasEnded,
  isRunning,
  refusal,
  report,
  runId,
} from "./live";
import { isPlanner, request } from "./setup";
import { view } from "./view";
import { stopWatching } from "./watch";

/** Steps a second; null is flat out. */
export type Speed = number | null;

export const SPEEDS: Speed[] = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1e3, 3e3, 1e4, 1e5, null];

/** A sweep does as much as a great many moves, so each has a pace of its own. */
const paces = signal<{ move: Speed; sweep: Speed }>({ move: 250, sweep: 4 });
const stepKind = computed(() => (isPlanner.value ? "sweep" : "move"));
/** Finish runs flat out without moving the user's own pace. */
const finishing = signal(false);

export const speed = computed(() =>
  finishing.value && isRunning.value ? null : paces.value[stepKind.value],
);

/** How many presses the server has yet to answer. */
export const pending = signal(0);

let queue = Promise.resolve();
/** Counts resets, so that work begun before one can tell that it is no longer wanted. */
let era = 0;

/** Presses take effect in order, each seeing what those before it did. */
function inTurn(action: () => Promise<void>) {
  const begun = era;
  stopWatching();
  refusal.value = null;
  pending.value++;
  queue = queue
    .then(() => (begun === era ? action() : undefined))
    .catch((error) => (begun === era ? report(error) : undefined))
    .finally(() => {
      if (begun === era) pending.value--;
    });
}

async function start(pace: Pick<RunRequest, "speed" | "paused">) {
  if (!request.value) return;
  const begun = era;
  const { id } = await createRun({ ...request.value, ...pace });
  if (begun === era) attach(id, view.value, { own: true });
  else abandon(id);
}

export function reset() {
  era++;
  queue = Promise.resolve();
  pending.value = 0;
  finishing.value = false;
  stopWatching();
  detach();
}

function runAt(pace: Speed) {
  if (hasEnded.value) reset();
  finishing.value = pace === null;
  inTurn(() =>
    runId.value
      ? command({ type: "speed", speed: pace }, { type: "resume" })
      : start({ speed: pace }),
  );
}

export function togglePlay() {
  if (isRunning.value && !hasEnded.value) inTurn(() => command({ type: "pause" }));
  else runAt(paces.value[stepKind.value]);
}

export function finish() {
  if (!hasEnded.value) runAt(null);
}

function advance(step: Command) {
  if (hasEnded.value) return;
  inTurn(async () => {
    const begun = era;
    if (!runId.value) await start({ speed: speed.value, paused: true });
    if (begun === era) await command(step);
  });
}

export const stepOnce = () => advance({ type: "step", steps: 1 });

export function stepEpisode() {
  if (!isPlanner.value) advance({ type: "step", episodes: 1 });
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
