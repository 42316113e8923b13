/** Changes to the setup. A run takes those that it can; the others ready a new one. */

import { batch } from "@preact/signals";
import type { ParamValue, World } from "../../api/types";
import { carriedOver, forSightOf, movedTo } from "../../controls/params";
import type { Observation } from "../../controls/sight";
import { algorithms } from "../../shell/catalog";
import { amendParams, amendWorld } from "./amending";
import { chosenHeld } from "./held";
import { canTravel } from "./live";
import { algorithm, lineage, predicts, type Setup, setup, standing, world } from "./setup";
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
  const params = movedTo(chosen, algorithm.value, standing.value.params);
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

export function chooseAlgorithm(id: string) {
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
