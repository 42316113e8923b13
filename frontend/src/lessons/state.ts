/** The lesson that is open, the step on show, and what the student has done there. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { answered } from "../api/answered";
import { getLesson, type Step } from "../api/lessons";
import { nameStudy } from "../api/studies";
import { clamp } from "../board/camera";
import { draftOf, requestOf } from "../compare/model/draft";
import { draft, isInLesson, mode, revise } from "../compare/state/form";
import { chosenMeasure, chosenMetric } from "../compare/state/results";
import { forgetStudies, isActive, isOutdated, startStudy, study } from "../compare/state/shown";
import { amend, currentView, go, place } from "../shell/navigation";
import { isRunning, status } from "../train/state/live";
import { clearAway, noteStudy } from "./leftovers";
import { bookmark, lastRun, picks } from "./progress";
import {
  hurry,
  isAtMark,
  isLessonsRun,
  isThrough,
  nameAt,
  play,
  positionAt,
  reach,
} from "./staging";
import { startWalk } from "./walk";

export const lessonId = computed(() => place.value.lesson ?? null);
/** Counts the files loaded, since one may replace the lesson that has its title. */
export const loads = signal(0);

const asked = answered(
  () => (lessonId.value ? { id: lessonId.value, loads: loads.value } : null),
  ({ id }) => getLesson(id),
);

export const lessonError = asked.error;
export const lesson = computed(() => {
  const { question, answer } = asked.last.value ?? {};
  return (question?.id === lessonId.value && question.loads === loads.value && answer) || null;
});

export const stepCount = computed(() => lesson.value?.steps.length ?? 0);
export const index = computed(() => clamp(place.value.step ?? 1, 1, stepCount.value || 1) - 1);
export const step = computed(() => lesson.value?.steps[index.value] ?? null);
const position = computed(() => lesson.value && positionAt(lesson.value, index.value));

/** What stands beside the text. */
export const scenery = computed(() => {
  if (step.value?.compare) return "study";
  if (!position.value) return "none";
  return position.value.setup.algorithm ? "run" : "walk";
});

/** The title is part of it, since a lesson may be replaced by one with other steps. */
const stepKey = computed(() => `${lessonId.value}/${index.value}/${step.value?.title}`);
export const picked = computed(
  () => step.value?.predict?.options.find((each) => each === picks.value[stepKey.value]) ?? null,
);

/** The clicker has gone past the last step. */
export const isFinished = signal(false);

const hasRun = signal(false);
export const task = signal<"staging" | "playing" | null>(null);
export const trouble = signal<unknown>(null);

export const isRunnable = computed(() => Boolean(step.value?.run ?? step.value?.compare));
/** A class may have answered aloud, so the clicker reveals without a pick. */
const isTold = signal(false);
export const isRevealed = computed(() => {
  if (step.value?.compare) return study.value?.status === "finished";
  return isRunnable.value
    ? hasRun.value
    : picked.value !== null || isTold.value || !step.value?.predict;
});

export const isPlaying = computed(
  () => task.value === "playing" || !!(step.value?.compare && study.value && isActive(study.value)),
);

/** What is on show may no longer be what the text speaks of. */
export const hasStrayed = computed(() => {
  const { compare, run } = step.value ?? {};
  if (compare) {
    const drafts = [draft.value, draftOf(compare, draft.value)];
    const [now, meant] = drafts.map((each) => JSON.stringify(requestOf(each, mode.value)));
    return isOutdated.value || now !== meant;
  }
  if (scenery.value !== "run" || task.value || trouble.value) return false;
  const isAtEnd = isAtMark.value || (!!run?.to && status.value === "finished");
  return !isLessonsRun.value || (hasRun.value && !isAtEnd);
});

let underWay = new AbortController();
let staged: Promise<void> = Promise.resolve();

/** Gives up whatever was under way. */
async function attempt(kind: typeof task.value, work: (abort: AbortSignal) => Promise<void>) {
  underWay.abort();
  underWay = new AbortController();
  const abort = underWay.signal;
  batch(() => {
    [task.value, trouble.value] = [kind, null];
  });
  await work(abort).catch((error) => {
    if (!abort.aborted) trouble.value = error;
  });
  if (!abort.aborted) task.value = null;
}

function readyStudy(wish: NonNullable<Step["compare"]>, shown?: string) {
  batch(() => {
    forgetStudies();
    amend({ study: shown ?? null });
    revise(draftOf(wish, draft.value));
    mode.value = Object.keys(wish.over).length ? "sweep" : "study";
    [chosenMetric.value, chosenMeasure.value] = [wish.metric ?? "return", wish.measure];
  });
}

/** Sets the step up as it begins, or as it stood once it had been `done`. */
function stage(done: typeof lastRun.value) {
  const [now, at] = [step.value, position.value];
  hasRun.value = isTold.value = isFinished.value = false;
  lastRun.value = done;
  staged = attempt("staging", async (abort) => {
    if (now?.compare) return readyStudy(now.compare, done?.study);
    if (!at) return;
    if (!at.setup.algorithm) startWalk(at.setup);
    const stretch = done && now?.run;
    await reach(stretch ? { ...at, runs: [...at.runs, stretch] } : at, abort);
    if (stretch && !abort.aborted) hasRun.value = true;
  });
}

export const resetStep = () => stage(null);

function openStep(id: string) {
  bookmark(id, index.value + 1);
  // Only a reload finds it still set for the step that is being opened.
  stage(lastRun.value?.step === stepKey.value ? lastRun.value : null);
}

async function runStudy(wish: NonNullable<Step["compare"]>, name: string, abort: AbortSignal) {
  const key = stepKey.value;
  readyStudy(wish);
  await clearAway("study");
  const id = !abort.aborted && (await startStudy());
  if (!id) return;
  noteStudy(id, name);
  if (!abort.aborted) lastRun.value = { step: key, study: id };
  await nameStudy(id, name);
}

export async function runStep() {
  const [now, at] = [step.value, position.value];
  await staged;
  if (now !== step.value || isPlaying.value) return;
  const [wish, name] = [now?.compare, lesson.value && nameAt(lesson.value, index.value)];
  hasRun.value = false;
  lastRun.value = null;
  if (wish && name) return attempt("playing", (abort) => runStudy(wish, name, abort));
  await attempt("playing", async (abort) => {
    const isOver = at && now?.run && (await play(at, now.run, abort));
    if (!abort.aborted) hasRun.value = Boolean(isOver);
  });
}

export const canSkip = computed(
  () => task.value === "playing" && !!step.value?.run && isRunning.value,
);
export const skip = () => hurry().catch(() => {});

export function pick(option: string) {
  picks.value = { ...picks.value, [stepKey.value]: option };
}

export function turnTo(at: number) {
  if (at >= 0 && at < stepCount.value) go({ step: at + 1 });
}

export function finish() {
  if (lessonId.value) bookmark(lessonId.value, "done");
  isFinished.value = true;
}

export function turnBack() {
  if (isFinished.value) isFinished.value = false;
  else turnTo(index.value - 1);
}

/** Whatever comes next, for a clicker. */
export function proceed() {
  const isLast = index.value === stepCount.value - 1;
  if (showsOutcome.value && isLast) finish();
  else if (showsOutcome.value) turnTo(index.value + 1);
  else if (canSkip.value) skip();
  else if (isRunnable.value) runStep();
  else isTold.value = true;
}

export const showsOutcome = computed(() => isRevealed.value || isTold.value);

effect(() => {
  isInLesson.value =
    ["lessons", "present"].includes(currentView.value) && scenery.value === "study";
});

effect(() => {
  const id = lessonId.value;
  if (id && step.value) untracked(() => openStep(id));
  else underWay.abort();
  if (!id) lastRun.value = null;
});

effect(() => {
  if (hasRun.value) lastRun.value = { step: stepKey.peek() };
});

effect(() => {
  if (currentView.value !== "present") isFinished.value = false;
});

effect(() => {
  const [at, wish] = [position.value, step.value?.run];
  if (at && wish && !task.value && isThrough(at, wish)) hasRun.value = true;
});
