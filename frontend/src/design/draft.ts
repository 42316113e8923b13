/** The world being designed, with its history. */
import { batch, computed, effect, signal } from "@preact/signals";
import type { World } from "../api/types";
import { show } from "../shell/navigation";
import { announce } from "../shell/toasts";
import {
  amended,
  type Draft,
  type History,
  historyOf,
  nearest,
  recorded,
  redone,
  undone,
} from "./model/history";
import { blankWorld, type Plan, planOf, withRules, worldOf } from "./model/plan";
import { keep, recall } from "./state/shelf";

/** Where a world is kept in the library, and which revision of it the draft began from. */
export interface Saved {
  id: string;
  revision: number;
}

interface Change {
  /** "layout" if the cells all move, and "world" if it is another world altogether. */
  renews?: "layout" | "world";
  /** Changes of one topic that follow closely on each other are undone together. */
  topic?: string;
}

/** By a draft's origin. It is outside the history, as no undo takes a save back. */
type Saves = Partial<Record<number, { saved: Saved; version: number }>>;

export const FIRST_SIZE = { rows: 9, cols: 12 };
const SAME_CHANGE_MS = 700;
const KEPT_UNDO_BYTES = 8 * 2 ** 20;

const firstPlan = planOf(blankWorld(FIRST_SIZE));
const history = signal(historyOf({ plan: firstPlan, origin: 0, layout: 0, version: 0 }));
const saves = signal<Saves>({});
const topic = signal<string | null>(null);
let topicTimer: ReturnType<typeof setTimeout> | undefined;

/** The plan as it would be if the stroke under way ended now. */
export const sketch = signal<Plan | null>(null);
export const draft = computed(() => history.value.present);
export const plan = computed(() => draft.value.plan);
export const shownPlan = computed(() => sketch.value ?? plan.value);
/** Whether more changes are likely to follow at once. */
export const inFlux = computed(() => sketch.value !== null || topic.value !== null);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
export const saved = computed(() => saves.value[draft.value.origin]?.saved ?? null);
export const isChanged = computed(
  () => saves.value[draft.value.origin]?.version !== draft.value.version,
);
export const world = computed(() => worldOf(plan.value));

function travel(to: History, about: string | null = null) {
  clearTimeout(topicTimer);
  batch(() => {
    history.value = to;
    sketch.value = null;
    topic.value = about;
  });
  if (about) topicTimer = setTimeout(() => (topic.value = null), SAME_CHANGE_MS);
}

export function commit(next: Plan, change: Change = {}) {
  const now = draft.peek();
  if (next === now.plan) return travel(history.peek());
  const version = Math.random();
  const layout = change.renews ? version : now.layout;
  const origin = change.renews === "world" ? version : now.origin;
  const record = change.topic && change.topic === topic.peek() ? amended : recorded;
  travel(record(history.peek(), { plan: next, origin, layout, version }), change.topic);
}

export const undo = () => travel(undone(history.peek()));
export const redo = () => travel(redone(history.peek()));

export function setRules(rules: Partial<Plan["rules"]>) {
  commit(withRules(plan.peek(), rules), { topic: Object.keys(rules).join() });
}

export function noteSaved({ origin, version }: Draft, saved: Saved) {
  saves.value = { ...saves.peek(), [origin]: { saved, version } };
}

/** The library no longer has this world, so the draft is unsaved again. */
export function noteDeleted(id: string) {
  const where = saved.peek();
  if (where?.id === id) noteSaved({ ...draft.peek(), version: -1 }, where);
}

export function noteRenamed(id: string, name: string) {
  const [where, wasChanged] = [saved.peek(), isChanged.peek()];
  if (where?.id !== id) return;
  setRules({ name });
  if (!wasChanged) noteSaved(draft.peek(), where);
}

/** The draft as it was when it went to be trained. */
let lent: { world: World; origin: number } | null = null;

export function lend(): World {
  lent = { world: world.peek(), origin: draft.peek().origin };
  return lent.world;
}

/** If this is the world that was lent, the draft takes only the settings that changed meanwhile. */
function takeBack(returned: World): boolean {
  if (lent?.origin !== draft.peek().origin || returned.grid !== lent.world.grid) return false;
  const before: Record<string, unknown> = lent.world;
  const changes = Object.entries(returned).filter(([name, value]) => value !== before[name]);
  if (changes.length) setRules(Object.fromEntries(changes));
  lent.world = returned;
  return true;
}

/** False until the draft from before a reload is back. */
export const isRestored = signal(false);

const restoring = recall<{ history: History; saves: Saves }>("draft").then((kept) => {
  batch(() => {
    history.value = kept?.history ?? history.value;
    saves.value = kept?.saves ?? {};
    isRestored.value = true;
  });
  effect(() => {
    const { present, past } = history.value;
    const recent = { ...historyOf(present), past: nearest(past, KEPT_UNDO_BYTES) };
    if (present.version || kept) keep("draft", { history: recent, saves: saves.value });
  });
});

function replaceWith(opened: World) {
  const { origin, version } = draft.peek();
  const isOwnWork = version !== origin && isChanged.peek();
  if (isOwnWork) announce("Your earlier draft was not saved. Undo in the toolbar brings it back.");
  commit(planOf(opened), { renews: "world" });
}

/** Makes a world the draft, as a step that can be undone, and shows the Design view. */
export function openInDesign(opened: World, saved?: Saved): void {
  restoring.then(() => {
    if (opened !== world.peek() && !takeBack(opened)) replaceWith(opened);
    if (saved) noteSaved(draft.peek(), saved);
    show("design");
  });
}
