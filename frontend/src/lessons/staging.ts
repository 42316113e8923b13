/** Brings Train's run to a place in a lesson, by the same commands that `gridlab lesson` plays. */
import { batch, computed, effect, signal } from "@preact/signals";
import { createRun, getRun } from "../api/client";
import type { Lesson, Step } from "../api/lessons";
import { deleteRun } from "../api/library";
import type { Command, RunInfo } from "../api/types";
import { lessonPace, type Speed } from "../controls/speeds";
import { chosenCurve } from "../present/look";
import { chooseArrows } from "../train/state/arrows";
import { BELIEF, keepsBelief } from "../train/state/belief";
import { chooseWorld } from "../train/state/choices";
import { figures } from "../train/state/figures";
import { attach, command, frame, isRunning, link, run, runId } from "../train/state/live";
import { request } from "../train/state/setup";
import { fillSlot, ownChartId, ownCharts, slotsAmong } from "../train/state/slots";
import { adoptSpeed } from "../train/state/transport";
import { chosenLayer, pickedCell, view } from "../train/state/view";
import { clearAway, noteChanges, noteRun } from "./leftovers";

type Setup = NonNullable<Step["setup"]>;
type Show = NonNullable<Step["show"]>;
type Counts = Pick<RunInfo, "steps" | "episodes">;
type Wish = NonNullable<Step["run"]>;

/** More steps than any budget has. */
const FAR = 1e15;
const SHOW_SECONDS = 6;
const SWEEPS_A_SECOND = 15;
const LAG_MS = 100;
const LONGEST_NAME = 200;

/** A setup, and the stretches that have been run since. */
export interface Position {
  name: string;
  setup: Setup;
  runs: Wish[];
  show: Show;
}

/** For the run or the study that a step makes. */
export const nameAt = ({ title, steps }: Lesson, index: number) =>
  `${title}: ${steps[index]?.title}`.slice(0, LONGEST_NAME).toWellFormed();

/** Where the run stands as a step begins. */
export function positionAt(lesson: Lesson, index: number): Position | null {
  const { steps } = lesson;
  const first = steps.slice(0, index + 1).findLastIndex((step) => step.setup);
  const [setup, since] = [steps[first]?.setup, steps.slice(first, index + 1)];
  if (!setup) return null;
  const chosen = since.flatMap(({ show }) => Object.entries(show ?? {}));
  const show = Object.fromEntries(chosen.filter(([, value]) => value !== null));
  const runs = since.slice(0, -1).flatMap((step) => step.run ?? []);
  return { name: nameAt(lesson, first), setup, show, runs };
}

/** Where the lesson last left the run. With a `goal`, a stretch has begun and is not over. */
interface Mark extends Omit<Position, "show"> {
  info: RunInfo;
  goal?: Counts;
}

const mark = signal<Mark | null>(null);
const changesOf = (info: RunInfo | null) => info?.spec.events?.length;

/** The run on show is the lesson's, with no change but the lesson's own. */
export const isLessonsRun = computed(() => {
  const info = mark.value?.info;
  return (
    info?.id === runId.value && link.value !== "gone" && changesOf(info) === changesOf(run.value)
  );
});

export const isAtMark = computed(
  () => isLessonsRun.value && !isRunning.value && frame.value?.steps === mark.value?.info.steps,
);

const isMarkFor = ({ setup, runs }: Position) =>
  mark.value?.setup === setup && mark.value.runs.length === runs.length;
const isMarked = (position: Position) => isAtMark.value && isMarkFor(position);

const goalOf = ({ goal, info }: Mark, wish: Wish) =>
  goal ?? {
    steps: info.steps + (wish.steps ?? FAR),
    episodes: info.episodes + (wish.episodes ?? FAR),
  };

const hasReached = (now: Counts & { status: string }, goal: Counts) =>
  now.status === "finished" || now.steps >= goal.steps || now.episodes >= goal.episodes;

/** The student has got through the stretch with Train's own buttons. */
export function isThrough(position: Position, wish: Wish): boolean {
  const [left, now] = [mark.value, frame.value];
  if (!left || !now || !isLessonsRun.value || !isMarkFor(position)) return false;
  return (!!left.goal || !changesIn(wish).length) && hasReached(now, goalOf(left, wish));
}

export function showAs({ layer, cell, arrows, chart }: Show) {
  batch(() => {
    chosenLayer.value = layer ?? (keepsBelief.value ? BELIEF : "value");
    pickedCell.value = cell ?? null;
    if (arrows) chooseArrows(arrows);
    if (!chart) return;
    const id = ownCharts.value.some((own) => own.id === chart) ? ownChartId(chart) : chart;
    chosenCurve.value = id;
    fillSlot(slotsAmong(figures.value.map((figure) => figure.id)), 0, id);
  });
}

const changesIn = ({ set_params, set_world }: Wish): Command[] => [
  ...(set_params ? [{ type: "set_params", params: set_params } as const] : []),
  ...(set_world ? [{ type: "set_world", world: set_world } as const] : []),
];

async function makeChanges(wish: Wish, id: string) {
  const changes = changesIn(wish);
  await command(...changes);
  if (changes.length && run.value?.id === id) noteChanges(run.value);
}

const stride = ({ steps, episodes }: Pick<Wish, "steps" | "episodes">) =>
  episodes ? { episodes } : { steps: steps ?? FAR };

/** A run that is there already, untouched, is kept. */
export async function reach(position: Position, abort: AbortSignal) {
  if (isMarked(position) && !mark.value?.goal) return showAs(position.show);
  const { world, algorithm, params = {}, seed = 0, steps, episodes } = position.setup;
  mark.value = null;
  if (!algorithm) return chooseWorld(world);
  const budget = { ...(steps && { steps }), ...(episodes && { episodes }) };
  chooseWorld(world, { algorithm, params, seed, budget, stop_when_optimal: false });
  showAs(position.show);
  if (position.show.speed) adoptSpeed(position.show.speed);
  const asked = request.value;
  await clearAway("run");
  if (!asked || abort.aborted) return;
  const made = await createRun({ ...asked, name: position.name, paused: true });
  if (abort.aborted) return void (await deleteRun(made.id));
  noteRun(made);
  attach(made, view.value, { own: true });
  for (const wish of position.runs) {
    if (abort.aborted) return;
    await makeChanges(wish, made.id);
    if (!abort.aborted) await command({ type: "step", ...stride(wish) });
  }
  if (!abort.aborted && run.value?.id === made.id) mark.value = { ...position, info: run.value };
}

/** One at which the stretch takes a few seconds. An episode's length has to be guessed. */
function paceFor(wish: Wish, { spec, steps, episodes }: RunInfo): Speed {
  const cells = spec.world.grid.join("").length;
  const episodesLeft = wish.episodes ?? (spec.episodes && spec.episodes - episodes);
  const guess = episodesLeft ? episodesLeft * cells : spec.steps && spec.steps - steps;
  const length = wish.steps ?? guess;
  return length ? lessonPace(length, SHOW_SECONDS) : SWEEPS_A_SECOND;
}

/** The stream tells when to ask. The server's answer decides, since the stream may lag. */
async function rest(id: string, abort: AbortSignal): Promise<RunInfo | null> {
  while (!abort.aborted && runId.value === id) {
    await new Promise((resolve) => setTimeout(resolve, LAG_MS));
    const { promise, resolve } = Promise.withResolvers<void>();
    const stop = effect(() => void (isRunning.value || resolve()));
    await promise.finally(stop);
    const info = await getRun(id);
    if (info.status !== "running" && info.status !== "queued") return abort.aborted ? null : info;
  }
  return null;
}

/** Plays a stretch, or what a pause left of it. Returns whether it got to the end. */
export async function play(position: Position, wish: Wish, abort: AbortSignal): Promise<boolean> {
  if (!isMarked(position)) await reach(position, abort);
  if (!mark.value || abort.aborted) return false;
  const { id, steps, episodes } = mark.value.info;
  const pace = wish.speed ?? position.show.speed ?? paceFor(wish, mark.value.info);
  const goal = goalOf(mark.value, wish);
  if (!mark.value.goal) await makeChanges(wish, id);
  if (abort.aborted || run.value?.id !== id) return false;
  const begun = { ...position, goal, info: run.value };
  mark.value = begun;
  const left = wish.episodes
    ? { episodes: goal.episodes - episodes }
    : { steps: goal.steps - steps };
  adoptSpeed(pace);
  await command({ type: "speed", speed: pace }, { type: "step", ...left, paced: true });
  const info = await rest(id, abort);
  if (!info) return false;
  const isOver = hasReached(info, goal);
  const isPast = info.steps > goal.steps || info.episodes > goal.episodes;
  if (isPast || changesOf(info) !== changesOf(begun.info)) mark.value = null;
  else if (isOver) mark.value = { ...position, runs: [...position.runs, wish], info };
  else mark.value = { ...begun, info };
  return isOver;
}

/** The rest of the stretch goes flat out. */
export const hurry = () => command({ type: "speed", speed: null });
