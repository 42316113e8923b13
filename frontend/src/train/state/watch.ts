/** Watch: one episode of the present policy, played without learning. */
import { signal } from "@preact/signals";
import { getRollout } from "../../api/client";
import type { Rollout } from "../../api/types";
import { clamp } from "../../board/camera";
import type { Agent } from "../../board/scene";
import { command, isOwn, isRunning, report, runId } from "./live";

/** The agent of the episode being played. */
export const performer = signal<(Agent & { held: number }) | null>(null);
/** The episode that was last played to its end. */
export const watched = signal<Rollout | null>(null);

/** The seed of the episode being played, by which another page can play the same. */
export const watchedSeed = signal<number | null>(null);

/** A long episode is hurried to fit about this time. */
const SHOW_MS = 10_000;
const BOW_MS = 500;
const SEEDS = 2 ** 31;

let timer: number | undefined;
let showing = 0;

export function stopWatching() {
  showing++;
  clearTimeout(timer);
  performer.value = watched.value = watchedSeed.value = null;
}

function playFrom(rollout: Rollout, index: number) {
  const { moves } = rollout;
  const move = moves[index];
  if (!move) {
    watched.value = rollout;
    timer = window.setTimeout(() => {
      performer.value = watchedSeed.value = null;
    }, BOW_MS);
    return;
  }
  const eventful = move.slipped || move.fell || move.jumped;
  const duration = clamp(SHOW_MS / moves.length, 5, 220) * (eventful ? 2 : 1);
  const trail = moves.slice(Math.max(0, index - 31), index + 1);
  // The keys that it set out with: a key stays on the board until it has been reached.
  const held = moves[index - 1]?.held ?? 0;
  performer.value = { cell: move.to, held, trail, glide: { from: performance.now(), duration } };
  timer = window.setTimeout(() => playFrom(rollout, index + 1), duration);
}

export async function watch(seed: number) {
  const id = runId.value;
  stopWatching();
  if (!id) return;
  const thisShowing = showing;
  try {
    // A script's run trains on: its owner may be waiting for it.
    if (isRunning.value && isOwn.value) await command({ type: "pause" }).catch(report);
    const rollout = await getRollout(id, seed);
    if (showing !== thisShowing) return;
    watchedSeed.value = seed;
    playFrom(rollout, 0);
  } catch (error) {
    report(error);
  }
}

export function toggleWatch() {
  if (performer.value) stopWatching();
  else watch(Math.floor(Math.random() * SEEDS));
}
