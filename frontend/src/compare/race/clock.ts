/** The race's one clock. Its runs exist on the server only while they are needed. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { RETRY_MS } from "../../api/answered";
import { resolveSpec } from "../../api/client";
import { hasStatus } from "../../api/refusal";
import type { RunRequest, StatusMessage, View } from "../../api/types";
import { clamp } from "../../board/camera";
import { SPEEDS, type Speed } from "../../controls/speeds";
import { SMALL_WORLD, STANDARD_LAYERS } from "../../train/state/view";
import { MOST_RACERS } from "../model/draft";
import { budgetFor, draft, entries, isOnShow, methodOf, mode, terrain, world } from "../state/form";
import { discardAbandoned } from "./leftovers";
import { isOver, Racers, type Standing } from "./racers";

/** The least time between two moves of the clock, and the time that one should take flat out. */
const [TICK_MS, SPRINT_MS] = [50, 100];
/** A clock that was held up for longer does not make it all up. */
const MOST_ARREARS_MS = 500;

export const LAYERS = STANDARD_LAYERS.filter(({ id }) => id !== "optimal" && id !== "truth");
export const layerId = signal("value");
export const layer = computed(
  () => LAYERS.find(({ id }) => id === layerId.value) ?? (LAYERS[0] as (typeof LAYERS)[number]),
);

export const field = computed(() => entries.value.slice(0, MOST_RACERS));
export const standings = signal<Standing[]>([]);
export const clock = computed(() => Math.max(0, ...standings.value.map(({ run }) => run.steps)));
export const hasEnded = computed(() => standings.value.length > 0 && standings.value.every(isOver));
export const playing = signal(false);
export const loading = signal<StatusMessage["loading"]>(null);
export const raceError = signal<unknown>(null);

const chosenNotch = signal(SPEEDS.indexOf(250));
/** Finish runs flat out without moving the user's own pace. */
const finishing = signal(false);
export const speedNotch = computed(() => (finishing.value ? SPEEDS.length - 1 : chosenNotch.value));
export const speed = computed((): Speed => SPEEDS[speedNotch.value] ?? null);

/** A small world's frames carry every layer, so they are still of use once the runs are gone. */
const isSmall = computed(() => (terrain.value?.codes.length ?? 0) <= SMALL_WORLD);
const view = computed((): View => {
  const shown = isSmall.value ? LAYERS : [layer.value];
  const tables = shown.flatMap(({ id, table }) => (id === "q" ? [table, "q"] : table));
  return { tables: [...new Set([...tables, "visits", "searches", "arrows", "wrong"])] };
});

/** Each racer's run, on the race's world and seed. */
export const requests = computed(() =>
  field.value.map((entry): RunRequest => {
    const { algorithm, params } = entry;
    return {
      world: world.value ?? "",
      algorithm,
      params,
      seed: draft.value.seed,
      ...budgetFor(entry),
    };
  }),
);

/** Defaults differ, and a race is fair only on one budget: all that move get the largest. */
async function withOneBudget(asked: RunRequest[]): Promise<RunRequest[]> {
  const moves = (request: RunRequest) => methodOf(request)?.step === "move";
  if (asked.some(({ steps, episodes }) => steps ?? episodes)) return asked;
  const specs = await Promise.all(asked.filter(moves).map((each) => resolveSpec(each)));
  const steps = Math.max(...specs.map((spec) => spec.steps ?? 0));
  return asked.map((each) => (moves(each) ? { ...each, steps } : each));
}

let racers: Racers | null = null;
/** The step that the racers are at, or on their way to. */
let goal = 0;
/** Counts the times that the runs were let go, so that work for earlier ones can tell. */
let releases = 0;
let isDriving = false;

function pause() {
  batch(() => {
    playing.value = finishing.value = false;
  });
}

function release() {
  releases++;
  racers?.close();
  racers = loading.value = null;
  isDriving = false;
  goal = clock.value;
  pause();
}

export function reset() {
  batch(() => {
    standings.value = [];
    raceError.value = null;
    release();
  });
}

const watcher = {
  onStandings(next: Standing[]) {
    standings.value = next;
  },
  onLoading(next: StatusMessage["loading"]) {
    loading.value = next;
  },
};

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Returns once the racers are at the goal, however long the server is away meanwhile. */
async function arrive(isWanted: () => boolean) {
  while (isWanted()) {
    try {
      const asked = racers ? [] : await withOneBudget(requests.value);
      if (!isWanted()) return;
      racers ??= new Racers(asked, view.value, watcher);
      await racers.reach(goal);
      if (isWanted()) raceError.value = null;
      return;
    } catch (error) {
      if (!isWanted()) return;
      if (racers && hasStatus(error, 404)) {
        // Somebody deleted one of the runs, which can be made again.
        racers.close();
        racers = null;
        continue;
      }
      raceError.value = error;
      if (!hasStatus(error, 0)) return release();
      await sleep(RETRY_MS);
    }
  }
}

async function drive() {
  if (isDriving) return;
  isDriving = true;
  const begun = releases;
  const isWanted = () => begun === releases;
  let [owed, stride, quickest] = [1, 64, Number.POSITIVE_INFINITY];
  while (isWanted()) {
    const [began, pace] = [performance.now(), speed.value];
    const steps = playing.value ? Math.min(pace ? Math.floor(owed) : stride, stride) : 0;
    goal += steps;
    const target = goal;
    if (steps || !playing.value) await arrive(isWanted);
    if (!isWanted()) return;
    if (hasEnded.value && isSmall.value) return release();
    if (hasEnded.value) pause();
    if (!playing.value && goal === target) break;
    // No move may take long, or Pause would have to wait for it. The quickest shows how much of
    // the time is the round trip's, which a shorter stride would not save.
    const took = performance.now() - began;
    quickest = steps ? Math.min(quickest, took) : quickest;
    const allowed = SPRINT_MS + 2 * quickest;
    if (took > 3 * allowed) stride = Math.ceil(stride / 2);
    else if (steps === stride && took < allowed) stride *= 2;
    if (playing.value) await sleep(TICK_MS - took);
    const earned = (Math.min(performance.now() - began, MOST_ARREARS_MS) / 1000) * (pace ?? 0);
    owed = Math.min(Math.max(owed - steps, 0) + earned, 1 + (pace ?? 0));
  }
  if (isWanted()) isDriving = false;
}

function play(flatOut: boolean) {
  if (hasEnded.value) reset();
  batch(() => {
    playing.value = true;
    finishing.value = flatOut;
  });
  drive();
}

export const togglePlay = () => (playing.value ? pause() : play(false));

export function finish() {
  if (!hasEnded.value) play(true);
}

export function stepOnce() {
  if (hasEnded.value) return;
  pause();
  goal++;
  drive();
}

export function setSpeedNotch(notch: number) {
  batch(() => {
    chosenNotch.value = clamp(notch, 0, SPEEDS.length - 1);
    finishing.value = false;
  });
}

/** As text, so that a new label, or a setting that only a study has, is not news. */
const terms = computed(() => JSON.stringify(requests.value));
export const isRaceOnShow = computed(() => isOnShow.value && mode.value === "race");

effect(() => {
  terms.value;
  untracked(reset);
});

effect(() => {
  if (!isRaceOnShow.value) untracked(release);
});

effect(() => {
  const wanted = view.value;
  untracked(() => (racers ? racers.look(wanted) : clock.value > 0 && !isSmall.value && drive()));
});

addEventListener("pagehide", release);
discardAbandoned();
