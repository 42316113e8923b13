/** Changes to the setup. A run takes those that it can; the others ready a new one. */
import { batch } from "@preact/signals";
import type { Param, ParamValue, World } from "../../api/types";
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
const isTable = (name: string, value: ParamValue) =>
  Array.isArray(value) && paramNamed(name)?.type !== "widths";

export function chooseWorld(chosen: World, others: Partial<Setup> = {}) {
  // A table of probabilities, or a file of moves, fits only the world that it was made for.
  const params = Object.entries(standing.value.params).filter(
    ([name, value]) => !isTable(name, value) && paramNamed(name)?.type !== "file",
  );
  batch(() => {
    pickedCell.value = chosenDiagnostic.value = chosenHeld.value = null;
    lineage.value++;
    // A budget that suited one world may be far too short for the next.
    change({ world: chosen, params: Object.fromEntries(params), budget: {}, ...others });
  });
}

export function varyWorld(fields: Partial<World>) {
  if (canTravel.value) amendWorld(fields);
  else if (world.value) change({ world: { ...world.value, ...fields } });
}

/** One name can mean two things: ε explores in one method, and shapes a policy in another. */
function carriesOver(param: Param, value: ParamValue): boolean {
  const { name, label, type, blank, choices } = param;
  const before = paramNamed(name);
  if (before?.label !== label || before.type !== type) return false;
  // Where two methods differ by just this setting, carrying it over would undo the choice.
  if (JSON.stringify(before.default) !== JSON.stringify(param.default)) return false;
  if (value === null) return blank !== null;
  return typeof value !== "string" || !choices || choices.includes(value);
}

/** Settings that both algorithms have carry over, so that they can be compared fairly. */
export function chooseAlgorithm(id: string) {
  const next = algorithms.value.find((each) => each.id === id);
  const { params, stop_when_optimal } = standing.value;
  const shared = Object.entries(params).filter(([name, value]) =>
    next?.params.some((param) => param.name === name && carriesOver(param, value)),
  );
  change({
    algorithm: id,
    params: Object.fromEntries(shared),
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
