/** The exact answers for the key layer on show. Those for no keys are always at hand. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { answered } from "../../api/answered";
import { solve } from "../../api/client";
import type { Solution, SolveRequest } from "../../api/types";
import { wantedHeld } from "./held";
import { runId } from "./live";
import { evaluatedEpsilon, evaluatedPolicy, sameGrid, solution, truth, world } from "./setup";
import { isPurblind } from "./sight";
import { layer } from "./view";

/** Until the layer that is wanted arrives, the one before it stands in. Each says which it is. */
function inLayer(
  first: ReadonlySignal<Solution | null>,
  isNeeded: () => boolean,
  policy: () => Pick<SolveRequest, "policy" | "epsilon">,
) {
  const { last } = answered(
    () => {
      if (!world.value || !wantedHeld.value || !isNeeded()) return null;
      return { world: world.value, ...policy(), held: wantedHeld.value };
    },
    ({ held, ...request }, abort) => solve(request, abort, held),
  );
  return computed(() => {
    const found = wantedHeld.value ? last.value : null;
    return found && world.value && sameGrid(found.question.world, world.value)
      ? found.answer
      : first.value;
  });
}

export const shownSolution = inLayer(
  solution,
  () => isPurblind.value || ["optimal", "truth"].includes(layer.value.id),
  () => ({}),
);

/** For the Truth layer; and for the inspector, until a run's stream brings the truth along. */
export const shownTruth = inLayer(
  truth,
  () => !runId.value || (layer.value.id === "truth" && Boolean(evaluatedPolicy.value)),
  () => ({ policy: evaluatedPolicy.value, epsilon: evaluatedEpsilon.value }),
);
