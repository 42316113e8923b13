/** Making the draft from a seeded generator. */
import { computed, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { commit } from "../draft";
import { planOf } from "../model/plan";
import { generate, getGenerators, type Recipe } from "../requests";
import { isOpen } from "./answer";

interface Form {
  kind: string;
  rows: number;
  cols: number;
  seed: number;
  /** Loops or density, whichever the kind takes; null for its default. */
  knob: number | null;
}

const offered = answered(() => isOpen.value || null, getGenerators);
export const generators = computed(() => offered.last.value?.answer ?? []);

export const form = signal<Form>({ kind: "backtracker", rows: 21, cols: 31, seed: 1, knob: null });
export const generator = computed(() => generators.value.find(({ id }) => id === form.value.kind));

const wanted = signal<Recipe | null>(null);

const made = answered(
  () => wanted.value,
  async (recipe, abort) => {
    const { world } = await generate(recipe, abort);
    if (!abort.aborted) commit(planOf(world), { renews: "world", topic: "generate" });
  },
);

export const generateError = made.error;
export const isGenerating = computed(
  () => !made.error.value && wanted.value !== (made.last.value?.question ?? null),
);

/** Every change of a setting makes the world anew. */
export function generateWith(changes: Partial<Form>) {
  form.value = { ...form.peek(), ...changes };
  const { knob, ...recipe } = form.value;
  const setting = generator.value && knob !== null ? { [generator.value.knob]: knob } : {};
  wanted.value = { ...recipe, ...setting } as Recipe;
}
