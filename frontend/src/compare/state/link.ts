/** Opens the settings that a share link holds, once this server has checked them. */
import { batch } from "@preact/signals";
import { resolveSpec } from "../../api/client";
import { checkWorld } from "../../api/files";
import type { StudyRequest } from "../../api/studies";
import type { World } from "../../api/types";
import { go } from "../../shell/navigation";
import { draftOf, type Entry, MODES, MOST_ENTRIES } from "../model/draft";
import { draft, mode, revise } from "./form";
import { forgetStudies } from "./shown";

async function checked(
  { algorithm, params, label, world: own }: Entry,
  shared: World,
): Promise<Entry> {
  const world = own && (await checkWorld(own)).world;
  const spec = await resolveSpec({ world: world ?? shared, algorithm, params });
  return {
    algorithm,
    params: Object.fromEntries(Object.keys(params).map((name) => [name, spec.params[name]])),
    ...(label && { label: String(label) }),
    ...(world && { world }),
  };
}

function isWellFormed({ entries, seeds, first_seed, steps, episodes, over = {} }: StudyRequest) {
  const hasEntries = Array.isArray(entries) && entries.length > 0 && entries.length <= MOST_ENTRIES;
  const swept = Object.values(over ?? {});
  const counts = [seeds, first_seed, steps, episodes].map((each) => each ?? 0);
  return (
    hasEntries &&
    entries.every(Boolean) &&
    swept.length <= 2 &&
    swept.every(Array.isArray) &&
    counts.every(Number.isFinite)
  );
}

export async function openComparison(shared: Record<string, unknown>, world: World) {
  const request = { ...shared, world } as StudyRequest;
  if (!isWellFormed(request)) throw new Error("Its settings are not those of a comparison.");
  const next = draftOf(request, draft.value);
  const entries = await Promise.all(next.entries.map((entry) => checked(entry, world)));
  batch(() => {
    revise({ ...next, entries });
    forgetStudies();
    mode.value = MODES.find((each) => each === shared.mode) ?? "study";
    go({ view: "compare", study: null });
  });
}
