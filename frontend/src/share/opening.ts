/** Opens a share link. Nothing in it reaches the page's state before this server has checked it. */
import { batch } from "@preact/signals";
import { resolveSpec } from "../api/client";
import { checkWorld } from "../api/files";
import type { RunRequest, World } from "../api/types";
import { openComparison } from "../compare/state/link";
import { openInDesign } from "../design/draft";
import { show } from "../shell/navigation";
import { announce, complain } from "../shell/toasts";
import { chooseWorld } from "../train/state/choices";
import { ensureWorld, setupOf } from "../train/state/opening";
import { unpackPayload } from "./link";

async function checkedSetup(world: World, shared: Record<string, unknown>) {
  const { algorithm, params, seed, steps, episodes, stop_when_optimal } = shared;
  const request = {
    world,
    algorithm,
    params,
    seed,
    steps,
    episodes,
    stop_when_optimal,
  } as RunRequest;
  const [spec, defaults] = await Promise.all([
    resolveSpec(request),
    resolveSpec({ world, algorithm: request.algorithm }),
  ]);
  return setupOf(spec, defaults);
}

async function open(payload: string) {
  const shared = await unpackPayload(payload);
  const { world } = await checkWorld(shared.world);
  if (shared.view === "compare") {
    await openComparison(shared, world);
    ensureWorld();
    return announce("Opened a comparison from a link.");
  }
  const inDesign = shared.view === "design";
  const setup = await checkedSetup(world, shared).catch((error) => {
    // A world that is still being designed need not be ready to train on.
    if (!inDesign) complain("The link's settings were left out.", error);
    return {};
  });
  batch(() => {
    chooseWorld(world, setup);
    if (inDesign) openInDesign(world);
    show(inDesign ? "design" : "train");
  });
  announce(`Opened ${world.name ? `“${world.name}”` : "a world"} from a link.`);
}

export function openShared(payload: string) {
  open(payload).catch((error) => {
    ensureWorld();
    complain("This link cannot be opened.", error);
  });
}
