/** Puts together what the board shows. */
import { computed, signal } from "@preact/signals";
import { robustRange, type Scale, scaleFor } from "../../board/scale";
import type { Heat, Scene } from "../../board/scene";
import { stored } from "../../shell/stored";
import { inFlux } from "../draft";
import { held, solution, terrain } from "./answer";
import { keyCursor, pendingPortal } from "./pen";
import { isPlaying, player } from "./play";

export const LAYERS = [
  { id: "values", label: "Values", help: "What each cell is worth under the best policy" },
  { id: "path", label: "Path", help: "The best way from the start, if nothing slips" },
  { id: "tiles", label: "Tiles", help: "The world alone" },
] as const;

type LayerId = (typeof LAYERS)[number]["id"];

const editingLayer = stored<LayerId>("design.layer", "values");
/** A game begins with the answer hidden. */
const playingLayer = signal<LayerId>("tiles");
export const layer = computed(() => (isPlaying.value ? playingLayer : editingLayer).value);

export function chooseLayer(id: LayerId) {
  (isPlaying.peek() ? playingLayer : editingLayer).value = id;
}

export const chosenDiagnostic = signal<string | null>(null);

let lastScale: Scale | undefined;

export const heat = computed((): Heat | undefined => {
  const values = layer.value === "values" ? solution.value?.tables.values : undefined;
  // While the pointer is down the colours hold still; at rest they use their whole range.
  const previous = inFlux.value ? lastScale : undefined;
  if (!values) return undefined;
  lastScale = scaleFor("worth", robustRange(values), previous);
  return { scale: lastScale, values };
});

/** With no way to a goal all moves may tie, and the path would be an arbitrary one. */
const path = computed(() => {
  const isCutOff = solution.value?.diagnostics.some(({ code }) => code === "no_way_to_goal");
  const isAimless = isCutOff && solution.value?.path_steps === null;
  return layer.value === "tiles" || isAimless ? undefined : solution.value?.path;
});

const flagged = computed(() => {
  if (pendingPortal.value) return [pendingPortal.value];
  return solution.value?.diagnostics.find(({ code }) => code === chosenDiagnostic.value)?.cells;
});

export const scene = computed(
  (): Scene => ({
    terrain: terrain.value,
    held: held.value,
    heat: heat.value,
    arrows: heat.value && solution.value?.tables.arrows,
    path: path.value,
    flagged: flagged.value,
    selected: isPlaying.value ? null : keyCursor.value,
    agent: player.value,
  }),
);
