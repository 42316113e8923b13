/** Going to another step of the run, and forking it there. */
import { computed, effect, signal } from "@preact/signals";
import { clamp } from "../../board/camera";
import { canTravel, command, curves, frame, run, runId } from "./live";
import { inTurn, pending } from "./transport";

/** The step that was last asked for, until a frame shows it. */
const sought = signal<number | null>(null);
let isQueued = false;

export const lastStep = computed(() => frame.value?.last_step ?? 0);
/** The present step, or the one that the run is on its way to. */
export const position = computed(() => sought.value ?? frame.value?.steps ?? 0);

effect(() => {
  if (pending.value) return;
  // A reset drops what is queued. The answer to a seek may come just before its frame.
  isQueued = false;
  const awaitsFrame = run.value?.steps === sought.value && frame.value?.steps !== sought.value;
  if (!awaitsFrame || frame.value?.status === "running") sought.value = null;
});

/** Pauses at a step. One seek is under way at a time, and the next takes the latest wish. */
export function seek(step: number) {
  if (!canTravel.value) return;
  if (!isQueued) {
    inTurn(() => {
      isQueued = false;
      return command({ type: "seek", step: position.value });
    });
  }
  isQueued = true;
  sought.value = clamp(Math.round(step), 0, lastStep.value);
}

export const stepBack = () => seek(position.value - 1);

export const moments = computed(() => curves.value?.moments ?? []);

/** To the moment before or after the present; past the last of them, to that end of the run. */
export function seekMoment(direction: -1 | 1) {
  const [now, steps] = [position.value, moments.value.map(({ step }) => step)];
  if (direction < 0) seek(steps.findLast((step) => step < now) ?? 0);
  else seek(steps.find((step) => step > now) ?? lastStep.value);
}

export function fork() {
  if (runId.value) inTurn(() => command({ type: "fork" }));
}
