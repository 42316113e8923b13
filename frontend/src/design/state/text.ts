/** The JSON tab's text. What is typed stays until it has become the world, or is discarded. */
import { batch, computed, effect, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { messageOf, Refusal } from "../../api/refusal";
import { stored } from "../../shell/stored";
import { commit, draft, world } from "../draft";
import { type Fault, locate, syntaxFault, textOf } from "../model/json";
import { planOf } from "../model/plan";
import { readWorld } from "../requests";

/** Typed, and not the world yet. `over` is the version of the draft that it would replace. */
const typed = stored<{ text: string; over: number } | null>("design.json", null, "sessionStorage");
/** The text that a version of the draft came from, spacing and all. */
const applied = signal<{ text: string; version: number } | null>(null);

const version = computed(() => draft.value.version);

export const hasTyped = computed(() => typed.value !== null);
/** The world was changed by other means since the typing began, so the user must choose. */
export const isOvertaken = computed(() => hasTyped.value && typed.value?.over !== version.value);

export const text = computed(() => {
  if (typed.value) return typed.value.text;
  return applied.value?.version === version.value ? applied.value.text : textOf(world.value);
});

export function type(text: string) {
  typed.value = { text, over: typed.peek()?.over ?? version.peek() };
}

export function insist() {
  typed.value = { text: text.peek(), over: version.peek() };
}

export function discard() {
  typed.value = null;
}

const syntax = computed(() => typed.value && syntaxFault(typed.value.text));
const question = computed(() => (syntax.value ? null : typed.value));

/** A refusal is an answer too, so that it stays with the text that it is about. */
const checked = answered(
  () => question.value,
  ({ text }, abort) =>
    readWorld(text, abort).catch((error: unknown) => {
      if (error instanceof Refusal && error.status) return error;
      throw error;
    }),
);

const verdict = computed(() => {
  const last = checked.last.value;
  return last && last.question === typed.value ? last.answer : null;
});

effect(() => {
  const read = verdict.value;
  if (!read || read instanceof Refusal || isOvertaken.value) return;
  batch(() => {
    const source = text.peek();
    discard();
    commit(planOf(read), { topic: "json" });
    applied.value = { text: source, version: version.peek() };
  });
});

export const fault = computed((): Fault | null => {
  if (!typed.value) return null;
  const failure = verdict.value instanceof Refusal ? verdict.value : checked.error.value;
  if (syntax.value || !failure) return syntax.value;
  const path = failure instanceof Refusal ? failure.faults[0]?.loc.slice(1) : [];
  return { message: messageOf(failure), at: locate(typed.value.text, path ?? []) };
});
