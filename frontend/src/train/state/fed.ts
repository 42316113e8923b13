/** A run whose tables were learned elsewhere: by a user's script, or in a file. */
import { computed } from "@preact/signals";
import type { Algorithm } from "../../api/types";
import { failure, frame, isFed, OWN, run, status } from "./live";

/** What stands for its algorithm. */
export const OWN_AGENT: Algorithm = {
  id: OWN,
  name: "Your own agent",
  family: "",
  summary: "",
  rule: "",
  source: "",
  step: "move",
  params: [],
  layers: [],
  metrics: [],
  charts: [],
  deep: false,
  stochastic: false,
  estimates: null,
};

/** It is a single table, with no script and no past. */
export const isOneTable = computed(() => isFed.value && run.value?.spec.steps === 0);

const was = (metric: string) => computed(() => Boolean(frame.value?.metrics[metric]));

export const wasGivenQ = was("has_q");
export const wasGivenValues = was("has_values");
/** Without them, its steps are the script's calls. */
export const wasGivenLengths = was("has_lengths");

export const givenMoves = computed(() => frame.value?.metrics.moves as string | undefined);

/** Stopped, but its script's next word would wake it. */
export const isSilent = computed(
  () => isFed.value && status.value === "stopped" && failure.value !== null,
);
