/** Changes to the setup. Each lets go of the present run and readies a new one. */
import { batch } from "@preact/signals";
import type { ParamValue, World } from "../../api/types";
import { algorithms } from "../../shell/catalog";
import { chosenHeld } from "./held";
import { algorithm, type Setup, setup } from "./setup";
import { reset } from "./transport";
import { chosenDiagnostic, pickedCell } from "./view";

export function change(parts: Partial<Setup>) {
  batch(() => {
    reset();
    setup.value = { ...setup.value, ...parts };
  });
}

export function chooseWorld(world: World, others: Partial<Setup> = {}) {
  // A table of probabilities fits only the world that it was made for.
  const params = Object.entries(setup.value.params).filter(([, value]) => !Array.isArray(value));
  batch(() => {
    pickedCell.value = chosenDiagnostic.value = chosenHeld.value = null;
    change({ world, params: Object.fromEntries(params), ...others });
  });
}

export function varyWorld(fields: Partial<World>) {
  if (setup.value.world) change({ world: { ...setup.value.world, ...fields } });
}

/** Settings that both algorithms have carry over, so that they can be compared fairly. */
export function chooseAlgorithm(id: string) {
  const next = algorithms.value.find((each) => each.id === id);
  const { params, budget } = setup.value;
  const shared = Object.entries(params).filter(([key]) =>
    next?.params.some(({ name }) => name === key),
  );
  const countsAlike = next?.step === algorithm.value?.step;
  change({ algorithm: id, params: Object.fromEntries(shared), budget: countsAlike ? budget : {} });
}

export function setParam(name: string, value: ParamValue) {
  change({ params: { ...setup.value.params, [name]: value } });
}
