/** What partial sight means for the run on show. */
import { computed, signal } from "@preact/signals";
import { isChosen } from "../../controls/params";
import { isHidden } from "../../controls/sight";
import { keepsBelief } from "./belief";
import { frame, isFed } from "./live";
import { algorithm, isInUse, isPlanner, isPredictor, spec, world } from "./setup";

/** The world gives partial sight, so its optimum is only an upper bound. */
export const isBound = computed(() => isHidden(world.value));
/** The method goes by what it sees. Planners, and tables from elsewhere, go by the cell. */
export const isPurblind = computed(() => isBound.value && !isPlanner.value && !isFed.value);
export const seesNothing = computed(() => isPurblind.value && world.value?.observation === "none");

/** It has been given memory, which its tables by cell can only picture. */
export const remembers = computed(() =>
  Boolean(
    algorithm.value?.params.some(
      (param) =>
        param.for_partial_sight && isInUse(param) && isChosen(param, spec.value?.params ?? {}),
    ),
  ),
);

/** Its policy is played, not solved. Until there is a grade, its settings tell. */
export const isEstimated = computed(
  () =>
    frame.value?.grade?.estimated ??
    ((remembers.value && !isPredictor.value) || (keepsBelief.value && isBound.value)),
);

export const showsSight = signal(true);
