/** Which key layer the board shows: the one that the user chose, or else the agent's. */
import { computed, effect, signal } from "@preact/signals";
import { frame } from "./live";
import { terrain } from "./setup";
import { performer } from "./watch";

/** Faster than this, in steps a second, following every key would make the board flash. */
const FASTEST_FOLLOWED = 30;
const DWELL_MS = 1500;

/** Null follows the agent. */
export const chosenHeld = signal<number | null>(null);

const isRacing = computed(() => {
  const { status, speed } = frame.value ?? {};
  const hasKeys = Boolean(terrain.value?.keyColors.length);
  return hasKeys && status === "running" && (speed ?? Number.POSITIVE_INFINITY) > FASTEST_FOLLOWED;
});

/** The agent's keys at the last glance. */
const glimpsed = signal(0);

effect(() => {
  if (!isRacing.value) return;
  const glance = () => {
    glimpsed.value = frame.peek()?.agent_held ?? 0;
  };
  glance();
  const timer = setInterval(glance, DWELL_MS);
  return () => clearInterval(timer);
});

/** What the stream is asked for. Null leaves following to the server, which is never a move late. */
export const askedHeld = computed(() => {
  if (chosenHeld.value !== null) return chosenHeld.value;
  if (performer.value) return performer.value.held;
  // Where a finished run happened to stop means nothing; its story begins with no keys.
  if (frame.value?.status === "finished") return 0;
  return isRacing.value ? glimpsed.value : null;
});

export const wantedHeld = computed(() => askedHeld.value ?? frame.value?.agent_held ?? 0);
