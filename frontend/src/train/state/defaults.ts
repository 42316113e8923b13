/** What the parameters and the budget would be in this world if the user had set none. */
import { computed } from "@preact/signals";
import { answered } from "../../api/answered";
import { resolveSpec } from "../../api/client";
import { isNumber } from "../../text/numbers";
import { requestOf, setup, spec, standing } from "./setup";

const [world, method] = [computed(() => setup.value.world), computed(() => setup.value.algorithm)];
const isVaried = computed(
  () => Object.keys({ ...standing.value.params, ...setup.value.budget }).length > 0,
);

const { last } = answered(() => {
  const plain = { world: world.value, algorithm: method.value, params: {}, budget: {}, seed: 0 };
  return isVaried.value ? requestOf(plain) : null;
}, resolveSpec);

/** Until the server has answered, those from before the first change stand in. */
let untouched = spec.peek();

const defaults = computed(() => {
  if (!isVaried.value) untouched = spec.value;
  const known = [isVaried.value ? last.value?.answer : null, untouched];
  return known.find((each) => each?.algorithm === method.value);
});

export const usualSteps = computed(() => defaults.value?.steps);

export function usualNumber(name: string): number | undefined {
  const value = defaults.value?.params[name];
  return isNumber(value) ? value : undefined;
}
