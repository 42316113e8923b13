/** Puts together what the board shows. */

import { computed, signal } from "@preact/signals";
import { robustRange, type Scale, scaleFor } from "../../board/scale";
import type { Heat, Scene } from "../../board/scene";
import { stored } from "../../shell/stored";
import { inFlux } from "../draft";
import { held, solution, terrain } from "./answer";
import { aimedCell, keyCursor, pendingPortal } from "./pen";
import { isOver, isPlaying, player } from "./play";
import { agentsView, isBound, sensing, signs } from "./sight";

const LAYERS = [
  { id: "values", label: "Values", help: "What each cell is worth under the best policy" },
  { id: "path", label: "Path", help: "The best way from the start, if nothing slips" },
  { id: "tiles", label: "Tiles", help: "The world alone" },
  {
    id: "alike",
    label: "Look-alikes",
    help: "Cells with the same letter look the same to the agent",
  },
  { id: "view", label: "Its view", help: "Only what the agent would see" },
] as const;

export const layers = computed(() =>
  LAYERS.filter(({ id }) =>
    id === "view" ? isBound.value && isPlaying.value : id !== "alike" || isBound.value,
  ),
);

type LayerId = (typeof LAYERS)[number]["id"];

const editingLayer = stored<LayerId>("design.layer", "values");
/** A game begins with the answer hidden. */
const playingLayer = signal<LayerId>("view");
export const layer = computed((): LayerId => {
  const chosen = (isPlaying.value ? playingLayer : editingLayer).value;
  if (layers.value.some(({ id }) => id === chosen)) return chosen;
  return isPlaying.value ? "tiles" : "values";
});
/** The player knows no more than the agent would. The end of a game shows where they were. */
export const isInTheDark = computed(() => layer.value === "view" && !isOver.value);
export const showsPath = computed(() => layer.value === "values" || layer.value === "path");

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
  return !showsPath.value || isAimless ? undefined : solution.value?.path;
});

const flagged = computed(() => {
  if (pendingPortal.value) return [pendingPortal.value];
  return solution.value?.diagnostics.find(({ code }) => code === chosenDiagnostic.value)?.cells;
});

const lettered = computed(() => (layer.value === "alike" ? signs.value : undefined));

const sight = computed((): Scene["sight"] => {
  if (!lettered.value) return undefined;
  const chosen = isPlaying.value ? null : aimedCell.value;
  return { signs: lettered.value, chosen, marksAgent: true };
});

const whole = computed(
  (): Scene => ({
    terrain: terrain.value,
    held: held.value,
    heat: heat.value,
    arrows: heat.value && solution.value?.tables.arrows,
    path: path.value,
    flagged: flagged.value,
    selected: isPlaying.value ? null : keyCursor.value,
    agent: player.value && { ...player.value, sensing: sensing.value },
    lettered: lettered.value,
    sight: sight.value,
  }),
);

export const scene = computed(() => (isInTheDark.value ? agentsView : whole).value);
