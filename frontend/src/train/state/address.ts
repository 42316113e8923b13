/** Keeps the address and the run on show in step: `#run=<id>`. */
import { batch, effect, signal } from "@preact/signals";
import { getRun, resolveSpec } from "../../api/client";
import { hasStatus } from "../../api/refusal";
import type { RunInfo, Spec } from "../../api/types";
import { presets } from "../../shell/catalog";
import { chooseWorld } from "./choices";
import { attach, link, report, runId, runName, showView } from "./live";
import { type Setup, world } from "./setup";
import { adoptSpeed } from "./transport";
import { view } from "./view";

/** The run in the address, while the page asks what it is. */
const opening = signal<string | null>(null);

const runInAddress = () => new URLSearchParams(location.hash.slice(1)).get("run");

/** Leaves out what merely repeats a default, so that it follows the next world chosen. */
function setupOf(spec: Spec, defaults: Spec): Partial<Setup> {
  const { algorithm, seed, steps, episodes } = spec;
  const params = Object.entries(spec.params).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults.params[name]),
  );
  const budget =
    steps === defaults.steps && episodes === defaults.episodes ? {} : { steps, episodes };
  return { algorithm, seed, budget, params: Object.fromEntries(params) };
}

function show(run: RunInfo, defaults: Spec) {
  batch(() => {
    chooseWorld(run.spec.world, setupOf(run.spec, defaults));
    // Only a pace that is in force or was asked for says how the run should be watched.
    const isPlaying = run.status === "running" || run.status === "queued";
    if (isPlaying || (run.status === "paused" && run.speed)) adoptSpeed(run.speed);
    attach(run.id, view.value, { own: false });
    runName.value = run.name ?? null;
  });
}

function showFirstPreset() {
  const first = world.value ?? presets.value[0]?.world;
  if (first) chooseWorld(first);
}

async function open(id: string) {
  opening.value = id;
  try {
    const run = await getRun(id);
    const defaults = await resolveSpec({ world: run.spec.world, algorithm: run.spec.algorithm });
    if (opening.value === id) show(run, defaults);
  } catch (error) {
    if (opening.value !== id) return;
    showFirstPreset();
    if (hasStatus(error, 404)) link.value = "gone";
    else report(error);
  }
  if (opening.value === id) opening.value = null;
}

function readAddress() {
  const id = runInAddress();
  if (id && id !== runId.value) open(id);
  else if (!id) showFirstPreset();
}

function writeAddress() {
  const id = opening.value ?? runId.value;
  const fragment = id ? `#${new URLSearchParams({ run: id })}` : "";
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/** Returns a function that stops following. */
export function followAddress(): () => void {
  readAddress();
  addEventListener("hashchange", readAddress);
  const stops = [effect(writeAddress), effect(() => void showView(view.value))];
  return () => {
    removeEventListener("hashchange", readAddress);
    for (const stop of stops) stop();
  };
}
