/** Changes to a run under way, which keeps what it has learned. */
import type { Signal } from "@preact/signals";
import type { Command, Params, World } from "../../api/types";
import { announce } from "../../shell/toasts";
import { command, isOwn, isRunning, run } from "./live";
import { wishedParams, wishedWorld } from "./setup";
import { inTurn, resumeAt, speed } from "./transport";

/** Longer than the gap between the repeats of a key that is held down. */
const QUIET_MS = 200;

let isPressed = false;
let lastWish = 0;
let hasExplained = false;

/** Returns a function that stops listening. */
export function listenForDrags(): () => void {
  const listening = new AbortController();
  const note = ({ type }: Event) => {
    isPressed = type === "pointerdown";
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel", "change", "blur"])
    addEventListener(type, note, { signal: listening.signal, capture: type !== "blur" });
  return () => {
    isPressed = false;
    listening.abort();
  };
}

/** A whole drag, of a slider or over the board, is one change. */
async function gestureOver() {
  while (isPressed || performance.now() - lastWish < QUIET_MS)
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 4));
}

/** A script's run, or one from the library, is left as it is: the change goes to a fork. */
export async function alter(change: Command) {
  if (!isOwn.value) await command({ type: "fork" });
  if (isOwn.value) await command(change);
}

function explainOnce() {
  if (hasExplained || !run.value) return;
  hasExplained = true;
  announce("It keeps what it has learned, and goes on with the change. Reset starts afresh.");
}

function wisher<Fields extends object>(
  wished: Signal<Fields | null>,
  commandOf: (fields: Fields) => Command,
) {
  async function grant() {
    await gestureOver();
    const [fields, wasRunning, pace] = [wished.value, isRunning.value, speed.value];
    if (!fields) return;
    try {
      await alter(commandOf(fields));
      explainOnce();
    } finally {
      if (wished.value === fields) wished.value = null;
      else if (wished.value) inTurn(grant);
    }
    // A fork begins paused.
    if (wasRunning && run.value?.status === "paused") await resumeAt(pace);
  }
  return (fields: Fields) => {
    lastWish = performance.now();
    if (!wished.value) inTurn(grant);
    wished.value = { ...wished.value, ...fields };
  };
}

export const amendParams = wisher<Params>(wishedParams, (params) => ({
  type: "set_params",
  params,
}));

export const amendWorld = wisher<Partial<World>>(wishedWorld, (world) => ({
  type: "set_world",
  world,
}));
