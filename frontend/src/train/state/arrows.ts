/** Which policy the arrows show: the one that it acts by, or the greedy one that is graded. */

import { computed, signal } from "@preact/signals";
import { isFed } from "./live";
import { algorithm, hasAgent, isPredictor } from "./setup";
import { isPurblind } from "./sight";

export type ArrowKind = "chances" | "greedy";

/** It learns the chances of its moves themselves. */
export const isStochastic = computed(() => Boolean(algorithm.value?.stochastic));
/** Under partial sight, such chances are themselves what is graded. */
export const isGradedByChance = computed(() => isStochastic.value && isPurblind.value);
export const hasTwoPolicies = computed(() =>
  isStochastic.value ? !isPurblind.value : hasAgent.value && !isPredictor.value && !isFed.value,
);

/** Each kind of method keeps its own choice. */
const chosen = signal<Record<"stochastic" | "other", ArrowKind>>({
  stochastic: "chances",
  other: "greedy",
});
const kindOfMethod = computed(() => (isStochastic.value ? "stochastic" : "other"));

export const arrowKind = computed((): ArrowKind => {
  if (hasTwoPolicies.value) return chosen.value[kindOfMethod.value];
  return isGradedByChance.value ? "chances" : "greedy";
});

export function chooseArrows(kind: ArrowKind) {
  chosen.value = { ...chosen.value, [kindOfMethod.value]: kind };
}

export const toggleArrows = () => chooseArrows(arrowKind.value === "greedy" ? "chances" : "greedy");
