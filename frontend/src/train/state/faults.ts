/** Which of Train's fields the server's refusal of the setup belongs to. */

import { computed } from "@preact/signals";
import { type Fault, Refusal } from "../../api/refusal";
import { DIALS } from "../../controls/dials";
import { SENSOR_NOISE } from "../../controls/sight";
import { algorithm, setupError, spec } from "./setup";

function fieldOf({ loc }: Fault): string | null {
  const [part, name = ""] = loc.filter((each) => each !== "body").map(String);
  if (part === "world")
    return [...DIALS, SENSOR_NOISE].some(({ field }) => field === name) ? name : null;
  if (part === "params") return algorithm.value?.params.some((p) => p.name === name) ? name : null;
  if (part === "steps" || part === "episodes") return "budget";
  return part === "seed" ? part : null;
}

const faults = computed(() => (setupError.value instanceof Refusal ? setupError.value.faults : []));

export const faultAt = (field: string) => faults.value.find((each) => fieldOf(each) === field)?.msg;

/** Every fault is shown at its field, so no banner is needed. */
export const isShownInPlace = computed(
  () => faults.value.length > 0 && faults.value.every(fieldOf) && spec.value !== null,
);

/** What the grid lacks, if that is why it cannot be trained on. */
export const gridFault = computed(() => faults.value.find(({ loc }) => loc.includes("grid"))?.msg);
