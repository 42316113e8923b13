/** Opens a run that the server has already, with the setup that made it. */
import { batch, computed, signal } from "@preact/signals";
import { getRun, resolveSpec } from "../../api/client";
import { hasStatus } from "../../api/refusal";
import { isMine } from "../../api/session";
import type { RunInfo, Spec } from "../../api/types";
import { presets } from "../../shell/catalog";
import { chooseWorld } from "./choices";
import { attach, isOwn, isReadOnly, link, OWN, report, runId, setAside } from "./live";
import { differing, type Setup, world } from "./setup";
import { adoptSpeed, reset } from "./transport";
import { view } from "./view";

/** The run in the address, while the page asks what it is. */
const opening = signal<string | null>(null);

/** The user's own run, which waits while they look at other people's. */
export const waitingRun = signal<string | null>(null);

export const wantedRun = computed(() => opening.value ?? runId.value);

/** Leaves out what merely repeats a default, so that it follows the next world chosen. */
export function setupOf(spec: Spec, defaults: Spec): Partial<Setup> {
  const { algorithm, seed, steps, episodes, stop_when_optimal } = spec;
  const params = differing(spec.params, defaults.params);
  const budget =
    steps === defaults.steps && episodes === defaults.episodes ? {} : { steps, episodes };
  return { algorithm, seed, budget, params, stop_when_optimal };
}

/** A run that learned elsewhere has no `defaults`, and leaves the choice of algorithm as it was. */
function show(run: RunInfo, defaults: Spec | null) {
  batch(() => {
    if (!isReadOnly.value) waitingRun.value = isOwn.value ? runId.value : null;
    if (!isMine(run.owner)) setAside();
    chooseWorld(run.spec.world, defaults ? setupOf(run.spec, defaults) : {});
    // Only a pace that is in force or was asked for says how the run should be watched.
    const isPlaying = run.status === "running" || run.status === "queued";
    if (defaults && (isPlaying || (run.status === "paused" && run.speed))) adoptSpeed(run.speed);
    attach(run, view.value, { own: false });
  });
}

/** A first visit shows the first preset. */
export function ensureWorld() {
  const first = presets.value[0]?.world;
  if (first && !world.value) chooseWorld(first);
}

/** Drops a run that is still being asked about. */
export function stopOpening() {
  opening.value = null;
}

export async function openRun(id: string) {
  opening.value = id;
  try {
    const run = await getRun(id);
    const { world, algorithm } = run.spec;
    const defaults = algorithm === OWN ? null : await resolveSpec({ world, algorithm });
    if (opening.value === id) show(run, defaults);
  } catch (error) {
    if (opening.value !== id) return;
    reset();
    ensureWorld();
    if (hasStatus(error, 404)) link.value = "gone";
    else report(error);
  }
  if (opening.value === id) opening.value = null;
}
