/** The form that the three modes share, and the changes that can be made to it. */

import { batch, computed, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { resolveSpec } from "../../api/client";
import { getWorld } from "../../api/library";
import type { Algorithm, ParamValue, Spec, World } from "../../api/types";
import { areAlike, budgetOf } from "../../controls/book";
import { carriedOver, forSightOf, movedTo } from "../../controls/params";
import { isHidden, type Observation } from "../../controls/sight";
import { planOf } from "../../design/model/plan";
import { terrainFor } from "../../design/model/terrain";
import { algorithms, presets } from "../../shell/catalog";
import { currentView, place } from "../../shell/navigation";
import { stored } from "../../shell/stored";
import { complain } from "../../shell/toasts";
import { sameGrid } from "../../train/state/setup";
import { type Draft, type Entry, FIRST_DRAFT, FIRST_PRESET, type Mode } from "../model/draft";

const kept = stored("compare", FIRST_DRAFT, "sessionStorage");
export const mode = stored<Mode>("compare-mode", "study", "sessionStorage");
/** A step of a lesson has this view beside it. */
export const isInLesson = signal(false);
export const isOnShow = computed(
  () => currentView.value === "compare" || isInLesson.value || !!place.value.presentsStudy,
);

export const methodOf = ({ algorithm }: { algorithm: string }) =>
  algorithms.value.find(({ id }) => id === algorithm);

export const draft = computed((): Draft => {
  const { world, entries, budget } = kept.value;
  const first = presets.value.find(({ id }) => id === FIRST_PRESET)?.world ?? null;
  const playsNone = entries.every((entry) => (methodOf(entry)?.step ?? "move") !== "move");
  return {
    ...kept.value,
    world: world ?? first,
    budget: playsNone && budget.episodes ? {} : budget,
  };
});

export const world = computed(() => draft.value.world);
export const entries = computed(() => draft.value.entries);
const seed = computed(() => draft.value.seed);
const budget = computed(() => draft.value.budget);

export const terrainOf = (of: World) => terrainFor(planOf(of));
export const terrain = computed(() => world.value && terrainOf(world.value));

/** The saved world that was last chosen. */
const origin = signal<{ id: string; world: World } | null>(null);

/** The saved world or the preset that the world is, or is a variation of. */
export const worldId = computed(() => {
  const now = world.value;
  const known = [origin.value, ...presets.value];
  return known.find(
    (each) => now && each && each.world.name === now.name && sameGrid(each.world, now),
  )?.id;
});

export const book = computed(() => presets.value.find(({ id }) => id === worldId.value)?.book);

export const isByTheBook = computed(() => {
  const [given, printed] = [entries.value, book.value?.entries ?? []];
  const isGiven = ({ algorithm, params }: Entry) =>
    given.some((entry) => entry.algorithm === algorithm && areAlike(entry.params, params));
  return printed.every(isGiven) && areAlike(budget.value, budgetOf(book.value ?? {}));
});

export function goByTheBook() {
  if (book.value) revise({ entries: book.value.entries, budget: budgetOf(book.value) });
}

export const isSwept = (setting: string) =>
  mode.value === "sweep" && draft.value.over.some(({ name }) => name === setting);

export function revise(parts: Partial<Draft>) {
  kept.value = { ...draft.value, ...parts };
}

/** A sweep of memory does not follow into a world with full sight. */
function sweptIn(next: World): Draft["over"] {
  const params = entries.value.flatMap((entry) => methodOf(entry)?.params ?? []);
  const over = draft.value.over.filter(
    ({ name }) => isHidden(next) || !params.some((p) => p.name === name && p.for_partial_sight),
  );
  return over.length ? over : FIRST_DRAFT.over;
}

export function chooseWorld(chosen: World) {
  const carried = entries.value.map((entry) => ({
    ...entry,
    params: movedTo(entry.world ?? chosen, methodOf(entry), entry.params),
  }));
  // A budget that suited one world may be far too short for the next.
  revise({ world: chosen, entries: carried, budget: {}, over: sweptIn(chosen) });
}

export function chooseObservation(observation: Observation) {
  if (!world.value) return;
  const next = { ...world.value, observation };
  const carried = entries.value.map((entry) => ({
    ...entry,
    params: forSightOf(entry.world ?? next, methodOf(entry), entry.params),
  }));
  revise({ world: next, entries: carried, over: sweptIn(next) });
}

export async function chooseSavedWorld(id: string) {
  try {
    const saved = await getWorld(id);
    batch(() => {
      origin.value = saved;
      chooseWorld(saved.world);
    });
  } catch (error) {
    complain("The world could not be opened.", error);
  }
}

export function varyWorld(fields: Partial<World>) {
  if (world.value) revise({ world: { ...world.value, ...fields } });
}

export function reviseEntry(at: number, parts: Partial<Entry>) {
  const entry = entries.value[at];
  if (entry) revise({ entries: entries.value.with(at, { ...entry, ...parts }) });
}

export const setParam = (at: number, name: string, value: ParamValue) =>
  reviseEntry(at, { params: { ...entries.value[at]?.params, [name]: value } });

function turnedInto(entry: Entry, algorithm: string): Entry {
  return { algorithm, params: carriedOver(methodOf(entry), methodOf({ algorithm }), entry.params) };
}

export function chooseAlgorithm(at: number, algorithm: string) {
  const entry = entries.value[at];
  if (entry) reviseEntry(at, { ...turnedInto(entry, algorithm), label: undefined });
}

/** A method of the same kind that is not there yet, or else the same one again. */
export function rivalFor(entry: Entry, present: Entry[]): Entry {
  const isAbsent = ({ id }: Algorithm) => present.every(({ algorithm }) => algorithm !== id);
  const kin = algorithms.value.filter(({ family }) => family === methodOf(entry)?.family);
  const after = kin.slice(kin.findIndex(({ id }) => id === entry.algorithm));
  return turnedInto(entry, [...after, ...kin].find(isAbsent)?.id ?? entry.algorithm);
}

export function addEntry() {
  const last = entries.value.at(-1);
  if (last) revise({ entries: [...entries.value, rivalFor(last, entries.value)] });
}

export const removeEntry = (at: number) => revise({ entries: entries.value.toSpliced(at, 1) });

export const hasMover = computed(() => entries.value.some((e) => methodOf(e)?.step === "move"));

/** Beside learners that move, the budget is theirs, and a planner runs until it converges. */
export const budgetFor = (entry: Entry) =>
  hasMover.value && methodOf(entry)?.step !== "move" ? {} : budget.value;

const resolved = answered(
  () => {
    const shared = isOnShow.value && world.value;
    if (!shared) return null;
    return entries.value.map((entry) => {
      const { algorithm, params, world = shared } = entry;
      return { world, algorithm, params, seed: seed.value, ...budgetFor(entry) };
    });
  },
  async (requests, abort) => {
    const outcomes = await Promise.allSettled(requests.map((each) => resolveSpec(each, abort)));
    const lost = outcomes.find((each) => each.status === "rejected" && each.reason.status === 0);
    if (lost?.status === "rejected") throw lost.reason;
    // A refused entry must still show its fields, for the fault to be mended in.
    const plainly = ({ world, algorithm }: (typeof requests)[number]) =>
      resolveSpec({ world, algorithm }, abort).catch(() => null);
    return Promise.all(
      requests.map(async (request, at): Promise<{ spec: Spec | null; error?: unknown }> => {
        const outcome = outcomes[at] as PromiseSettledResult<Spec>;
        if (outcome.status === "fulfilled") return { spec: outcome.value };
        return { spec: await plainly(request), error: outcome.reason };
      }),
    );
  },
);

export const formError = resolved.error;
export const entryErrors = computed(
  () => resolved.last.value?.answer.map(({ error }) => error) ?? [],
);

/** Each entry with its defaults filled in, once the server has said what they are. */
export const specs = computed(() =>
  entries.value.map(({ algorithm, params }, at) => {
    const spec = resolved.last.value?.answer[at]?.spec;
    return spec?.algorithm === algorithm
      ? { ...spec, params: { ...spec.params, ...params } }
      : null;
  }),
);
