/** What the server offers, and whether it is ready to run it. */

import { computed, signal } from "@preact/signals";
import { answered } from "../api/answered";
import { getAlgorithms, getHealth, getPresets } from "../api/client";
import type { Algorithm } from "../api/types";

const HEALTH_POLL_MS = 1000;

const offer = answered(
  () => true,
  () => Promise.all([getPresets(), getAlgorithms()]),
);

export const catalogError = offer.error;
export const presets = computed(() => offer.last.value?.answer[0] ?? []);
export const algorithms = computed(() => offer.last.value?.answer[1] ?? []);

/** True while the server compiles its kernels, which it does once. */
export const compiling = signal(false);

export async function awaitKernels() {
  const health = await getHealth().catch(() => null);
  compiling.value = health?.ready === false;
  if (!health?.ready) setTimeout(awaitKernels, HEALTH_POLL_MS);
}

/** What one step of an algorithm is called. */
export const stepWordOf = (method?: Algorithm) =>
  !method || method.step === "move" ? "step" : method.step;
