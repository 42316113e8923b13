/** Changes to the setup. A run takes those that it can; the others ready a new one. */

import { batch, computed } from "@preact/signals";
import type { Params, ParamValue, World } from "../../api/types";
import { budgetOf } from "../../controls/book";
import { carriedOver, forSightOf, movedTo } from "../../controls/params";
import type { Observation } from "../../controls/sight";
import { algorithms } from "../../shell/catalog";
import { amendParams, amendWorld } from "./amending";
import { chosenHeld } from "./held";
import { canTravel } from "./live";
import {
  algorithm,
  lineage,
  predicts,
  preset,
  type Setup,
  setup,
  spec,
  standing,
  world,
} from "./setup";
import { reset } from "./transport";
import { chosenDiagnostic, pickedCell } from "./view";

export function change(parts: Partial<Setup>) {
  batch(() => {
    reset();
    setup.value = { ...setup.value, ...parts };
  });
}

const paramNamed = (name: string) => algorithm.value?.params.find((each) => each.name === name);

export function chooseWorld(chosen: World, others: Partial<Setup> = {}) {
  // The book's settings were chosen for the book's world.
  const params = isByTheBook.value ? {} : movedTo(chosen, algorithm.value, standing.value.params);
  batch(() => {
    pickedCell.value = chosenDiagnostic.value = chosenHeld.value = null;
    lineage.value++;
    // A budget that suited one world may be far too short for the next.
    change({ world: chosen, params, budget: {}, ...others });
  });
}

export function varyWorld(fields: Partial<World>) {
  if (canTravel.value) amendWorld(fields);
  else if (world.value) change({ world: { ...world.value, ...fields } });
}

/** Tables are kept by what the agent sees, so no run can take this change. */
export function chooseObservation(observation: Observation) {
  const { world: before, params } = standing.value;
  if (!before) return;
  const next = { ...before, observation };
  change({ world: next, params: forSightOf(next, algorithm.value, params) });
}

const bookEntries = (id: string) =>
  preset.value?.book?.entries.filter(({ algorithm }) => algorithm === id) ?? [];

/** A run that was opened leaves out what repeats a default, and has a limit on steps besides. */
export const isByTheBook = computed(() => {
  const [{ algorithm, params, budget }, book] = [standing.value, preset.value?.book];
  const isMet = (printed: Params) =>
    Object.keys({ ...params, ...printed }).every(
      (name) => printed[name] === (params[name] ?? spec.value?.params[name]),
    );
  const unit = book?.episodes ? "episodes" : "steps";
  return (
    budget[unit] === book?.[unit] && bookEntries(algorithm).some(({ params }) => isMet(params))
  );
});

/**
 * An algorithm that the book does not run here gives way to the first that it does. The seed is the
 * lessons' own: on about one in five, SARSA's last greedy policy on the cliff goes in circles.
 */
export function goByTheBook(id = setup.value.algorithm, seed = 0) {
  const book = preset.value?.book;
  const entry = bookEntries(id)[0] ?? book?.entries[0];
  if (book && entry) change({ ...entry, seed, budget: budgetOf(book), stop_when_optimal: false });
}

export function chooseAlgorithm(id: string) {
  if (isByTheBook.value && bookEntries(id).length) return goByTheBook(id, setup.value.seed);
  const next = algorithms.value.find((each) => each.id === id);
  const { params, stop_when_optimal } = standing.value;
  change({
    algorithm: id,
    params: carriedOver(algorithm.value, next, params),
    // What is ample for one method may be a hundredth of what the next needs.
    budget: {},
    stop_when_optimal: stop_when_optimal && !predicts(next),
  });
}

export function setParam(name: string, value: ParamValue) {
  if (canTravel.value && paramNamed(name)?.live) amendParams({ [name]: value });
  else change({ params: { ...standing.value.params, [name]: value } });
}

export const restoreDefaults = () => change({ params: {}, budget: {} });
