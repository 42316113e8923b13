/** Clears away the runs and studies that lessons made, but none that the student made their own. */
import { getRun } from "../api/client";
import { deleteRun } from "../api/library";
import { hasStatus } from "../api/refusal";
import { deleteStudy, getStudy } from "../api/studies";
import type { RunInfo } from "../api/types";
import { ifAllowed, stored } from "../shell/stored";
import { abandon } from "../train/state/live";

interface Leftover {
  kind: "run" | "study";
  id: string;
  tab: number;
  /** The name that the lesson gave it. */
  name: string | null;
  /** A run's `courseOf`, as the lesson left it. */
  course?: string;
}

const KEY = "gridlab.lesson-leftovers";
/** Another tab may be closed, or may still be showing its own, so the latest few are spared. */
const SPARED = 3;

const tab = stored("lesson-tab", Math.random(), "sessionStorage").value;
let known: Leftover[] = [];

/** Read afresh each time, as all tabs write to it. */
const read = (): Leftover[] =>
  ifAllowed(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? known;

function revise(change: (all: Leftover[]) => Leftover[]) {
  known = change(read());
  ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(known)));
}

const forget = (id: string) => revise((all) => all.filter((each) => each.id !== id));
const courseOf = ({ spec }: RunInfo) => JSON.stringify([spec.steps, spec.episodes, spec.events]);

export function noteRun(info: RunInfo) {
  const { id, name } = info;
  revise((all) => [...all, { kind: "run", id, tab, name, course: courseOf(info) }]);
}

/** The run's changes so far are the lesson's own. */
export function noteChanges(info: RunInfo) {
  const course = courseOf(info);
  revise((all) => all.map((each) => (each.id === info.id ? { ...each, course } : each)));
}

export function noteStudy(id: string, name: string) {
  revise((all) => [...all, { kind: "study", id, tab, name }]);
}

/** A lesson made it, and nobody has made it their own since. */
export function isLeftover(info: RunInfo): boolean {
  const made = read().find(({ id }) => id === info.id);
  return made?.name === info.name && !info.tag && made.course === courseOf(info);
}

async function clearRun({ id }: Leftover) {
  const info = await getRun(id);
  const isUntouched = isLeftover(info);
  if (isUntouched && info.shared) return; // perhaps only while it is presented
  if (isUntouched) await deleteRun(id);
  else if (info.status === "paused") abandon(id); // once stopped, it counts towards no quota of runs
  forget(id);
}

async function clearStudy({ id, name }: Leftover) {
  const found = await getStudy(id, "mean", 0);
  if (found.name === name && !found.shared) await deleteStudy(id);
  forget(id);
}

/** Makes room for a new one. What the server could not be asked about waits for the next time. */
export async function clearAway(kind: Leftover["kind"]) {
  const alike = read().filter((each) => each.kind === kind);
  const spared = alike.filter((each) => each.tab !== tab).slice(-SPARED);
  const clearing = alike
    .filter((each) => !spared.includes(each))
    .map((each) =>
      (kind === "run" ? clearRun : clearStudy)(each).catch(
        (error) => hasStatus(error, 404) && forget(each.id),
      ),
    );
  await Promise.all(clearing);
}
