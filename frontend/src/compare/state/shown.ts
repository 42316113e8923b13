/** The study on show: which it is, what the server last said of it, and how it is started. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { followed } from "../../api/followed";
import { createStudy, getStudy, type Statistic, type Study, tellStudy } from "../../api/studies";
import { clamp } from "../../board/camera";
import { amend, go, place } from "../../shell/navigation";
import { stored } from "../../shell/stored";
import { differing } from "../../train/state/setup";
import { draftOf, type Mode, requestOf } from "../model/draft";
import { refusal } from "./faults";
import { draft, isOnShow, mode, revise } from "./form";

/** Each mode's last study, which comes back with it. */
const remembered = stored<Partial<Record<Mode, string>>>("compare-studies", {}, "sessionStorage");

export const studyId = computed(() => (isOnShow.value ? place.value.study : null));
export const statistic = signal<Statistic>("mean");

const askings = signal(0);

export function askAgain() {
  askings.value++;
}

export const isActive = ({ status }: Pick<Study, "status">) =>
  status === "queued" || status === "running";

const told = signal<Study | null>(null);
export const study = computed(() => (told.value?.id === studyId.value ? told.value : null));

/** A long study is asked after less often, since every answer takes time from it. */
function patienceWith(id: string): number {
  const known = told.peek();
  if (known?.id !== id || !isActive(known)) return 0;
  return clamp((Date.now() - Date.parse(known.created)) / 10_000, 0.2, 1);
}

const asked = followed(
  () => {
    askings.value;
    return studyId.value ? { id: studyId.value, statistic: statistic.value } : null;
  },
  ({ id, statistic }) => getStudy(id, statistic, patienceWith(id)),
);

export const studyError = asked.error;

export const modeOf = ({ plan }: Study): Mode =>
  Object.keys(plan.over).length ? "sweep" : "study";

function take(next: Study) {
  const kind = modeOf(next);
  batch(() => {
    // One that comes from a link or the library brings its settings along.
    if (remembered.value[kind] !== next.id) revise(draftOf(next.request, draft.value));
    remembered.value = { ...remembered.value, [kind]: next.id };
    mode.value = kind;
    told.value = next;
    if (isActive(next)) askAgain();
  });
}

effect(() => {
  const next = asked.last.value?.answer;
  untracked(() => next && next.id === studyId.value && take(next));
});

// A race has no study, so an address that names one leaves it.
effect(() => {
  if (studyId.value && mode.value === "race") mode.value = "study";
});

export function restoreSettings() {
  if (study.value) revise(draftOf(study.value.request, draft.value));
}

export function chooseMode(next: Mode) {
  batch(() => {
    mode.value = next;
    amend({ study: remembered.value[next] ?? null });
  });
}

export function forgetStudies() {
  remembered.value = {};
}

/** For a study that has been deleted. */
export function forgetStudy(id: string) {
  remembered.value = Object.fromEntries(
    Object.entries(remembered.value).filter(([, each]) => each !== id),
  );
  if (place.value.study === id) amend({ study: null });
}

/** A request to start, stop or resume is under way. */
export const isAsking = signal(false);

async function attempt<Result>(act: () => Promise<Result>): Promise<Result | undefined> {
  if (isAsking.value) return;
  isAsking.value = true;
  refusal.value = null;
  const result = await act().catch((error) => {
    refusal.value = error;
    return undefined;
  });
  isAsking.value = false;
  return result;
}

/** Resolves to its id, if it has started. */
export const startStudy = () =>
  attempt(async () => {
    const [kind, request] = [mode.value, requestOf(draft.value, mode.value)];
    if (!request) return;
    const made = await createStudy(request);
    batch(() => {
      remembered.value = { ...remembered.value, [kind]: made.id };
      told.value = made;
      if (mode.value === kind) (isOnShow.value ? go : amend)({ study: made.id });
    });
    return made.id;
  });

export const orderStudy = (verb: "stop" | "resume") =>
  attempt(async () => {
    if (!studyId.value) return;
    const { id, status } = await tellStudy(studyId.value, verb);
    if (told.value?.id === id) told.value = { ...told.value, status };
    askAgain();
  });

/** The form has been changed since the study on show was started. */
export const isOutdated = computed(() => {
  const shown = study.value;
  const then = shown && requestOf(draftOf(shown.request, draft.value), modeOf(shown));
  const now = requestOf(draft.value, mode.value);
  if (!then || !now) return false;
  const changes = [
    differing({ ...now, world: 0 }, { ...then, world: 0 }),
    differing({ ...then, world: 0 }, { ...now, world: 0 }),
    differing(now.world as object, then.world as object),
  ];
  return changes.some((each) => Object.keys(each).length);
});
