/** What the user has chosen to look at, and so which tables the stream must carry. */

import { computed, effect, signal } from "@preact/signals";
import type { Cell, View } from "../../api/types";
import type { Quantity } from "../../board/scale";
import { ROOM_FOR } from "../../board/scene";
import { groundBeside, rewardCells } from "../../board/terrain";
import { midSentence } from "../../text/words";
import { arrowKind, isStochastic } from "./arrows";
import { BELIEF, keepsBelief, STAGES } from "./belief";
import { wasGivenQ, wasGivenValues } from "./fed";
import { askedHeld } from "./held";
import { frame, isFed } from "./live";
import {
  algorithm,
  hasAgent,
  isInUse,
  isPlanner,
  isPredictor,
  isSearcher,
  solution,
  terrain,
} from "./setup";
import { isBound, isEstimated } from "./sight";
import { showsScatter } from "./slots";

export interface Layer {
  id: string;
  label: string;
  help: string;
  /** The table that colours the cells. */
  table: string;
  quantity: Quantity;
}

const layerOf = (id: string, label: string, table: string, quantity: Quantity, help: string) => ({
  id,
  label,
  table,
  quantity,
  help,
});

const VALUE = layerOf(
  "value",
  "Value",
  "values",
  "worth",
  "Value: what it thinks each cell is worth",
);
export const STANDARD_LAYERS: Layer[] = [
  VALUE,
  layerOf("q", "Q", "values", "worth", "Q: what it thinks each move is worth"),
  layerOf("visits", "Visits", "visits", "count", "Visits: how often it has been in each cell"),
  layerOf("error", "Error", "error", "error", "Error: its value less the true one"),
  layerOf("optimal", "Optimal", "values", "worth", "The best possible: V* and its policy"),
  layerOf("truth", "Truth", "values", "worth", "Truth: its values beside the exact ones"),
];

const WORTH = layerOf(
  "worth",
  "True worth",
  "true_values",
  "worth",
  "True worth: what its policy really earns from each cell",
);

/** A run that learned elsewhere has only what it was given. */
function fedLayers(): Layer[] {
  const among = (...ids: string[]) => STANDARD_LAYERS.filter(({ id }) => ids.includes(id));
  if (!wasGivenValues.value) return [WORTH, ...among("optimal")];
  return [
    ...among("value", wasGivenQ.value ? "q" : "", "error"),
    WORTH,
    ...among("optimal", "truth"),
  ];
}

/** Up to this many cells every table is cheap, and having them all makes switching instant. */
export const SMALL_WORLD = 1024;

/** Whether a policy's critic is a Q may depend on its settings, so only its run can tell. */
const reportsQ = signal(false);

effect(() => {
  if (!frame.value || frame.value.cell) reportsQ.value = Boolean(frame.value?.cell?.q);
});

/** Prediction from experience learns V alone, and so do most critics. */
export const learnsQ = computed(() => {
  if (isFed.value) return wasGivenQ.value;
  return isPlanner.value || (isStochastic.value ? reportsQ.value : !isPredictor.value);
});

export const ownLayers = computed<Layer[]>(() =>
  (algorithm.value?.layers ?? [])
    .filter(isInUse)
    .map(({ id, label, quantity, help }) =>
      layerOf(id, label, id, quantity, `${label}: ${midSentence(help)}`),
    ),
);

const HELP_IF_BOUND: Partial<Record<string, string>> = {
  optimal: "An upper bound: V* and its policy, which take full sight",
  truth: "Truth: its values beside the exact ones, of which the best take full sight",
  error: "Error: its value less the true one with full sight",
};

const offered = computed<Layer[]>(() =>
  isFed.value
    ? fedLayers()
    : [
        ...STANDARD_LAYERS.filter(
          ({ id }) => (id !== "visits" || hasAgent.value) && (id !== "q" || learnsQ.value),
        ),
        // The earlier stages of a belief take their turns in its layer.
        ...ownLayers.value.filter(({ id }) => !keepsBelief.value || id === BELIEF),
      ],
);

export const layers = computed(() =>
  offered.value.map((each) => {
    const help = isBound.value && !isPredictor.value && HELP_IF_BOUND[each.id];
    return help ? { ...each, help } : each;
  }),
);

export const chosenLayer = signal(VALUE.id);
export const layer = computed(
  () => layers.value.find(({ id }) => id === chosenLayer.value) ?? layers.value[0] ?? VALUE,
);

effect(() => {
  if (keepsBelief.value) chosenLayer.value = BELIEF;
});

/** What the Truth layer holds its values against: its own policy's, or the best possible. */
export type Yardstick = "own" | "best";

/** A policy with memory has no exact value for each cell. */
export const hasTrueValues = computed(
  () => Boolean(algorithm.value?.estimates) && !isEstimated.value,
);
export const hasOwnTruth = computed(() => isPredictor.value || hasTrueValues.value);
export const chosenYardstick = signal<Yardstick>("own");
export const yardstick = computed(() => (hasOwnTruth.value ? chosenYardstick.value : "best"));

export const cellSize = signal(0);
export const pickedCell = signal<Cell | null>(null);
/** The code of the diagnostic whose cells are outlined, if the user chose among several. */
export const chosenDiagnostic = signal<string | null>(null);

/** A planner's values spread from a reward, so the first backups worth reading are beside one. */
const firstCell = computed(() => {
  const ground = terrain.value;
  if (!ground) return null;
  const rewards = isPlanner.value ? rewardCells(ground) : [];
  return rewards.flatMap((cell) => groundBeside(ground, cell))[0] ?? ground.starts[0] ?? null;
});

export const inspectedCell = computed(() => pickedCell.value ?? firstCell.value);

export const shownDiagnostic = computed(() => {
  const located = solution.value?.diagnostics.filter(({ cells }) => cells.length) ?? [];
  const code = chosenDiagnostic.value;
  return code === null ? located[0] : located.find((diagnostic) => diagnostic.code === code);
});

function neededTables(): string[] {
  const cells = terrain.value?.codes.length ?? Number.POSITIVE_INFINITY;
  const [isSmall, size] = [cells <= SMALL_WORLD, cellSize.value];
  const shown = isSmall ? layers.value : [layer.value].filter(({ id }) => id !== "optimal");
  const isByChance = arrowKind.value === "chances";
  const arrows = ["arrows", "wrong", ...(isByChance || isStochastic.value ? ["chances"] : [])];
  const forLayers = shown.flatMap(({ id, table }) => [
    table,
    "visits",
    ...(isSearcher.value ? ["searches"] : []),
    ...(isSmall || size >= ROOM_FOR.arrows ? arrows : []),
    ...(id === "q" && (isSmall || size >= ROOM_FOR.tiles) ? ["q"] : []),
    ...(id === "truth" && algorithm.value?.estimates ? ["true_values"] : []),
  ]);
  // With full sight a belief is one cell, and the world may be huge.
  const isStaged = keepsBelief.value && (isSmall || isBound.value);
  return [
    ...forLayers,
    ...(isStaged ? STAGES : []),
    ...(showsScatter.value ? ["values", "visits", "true_values"] : []),
  ];
}

/** As text, so that an unchanged list is not news. */
const tableList = computed(() => [...new Set(neededTables())].join());

export const view = computed<View>(() => ({
  tables: tableList.value.split(",").filter(Boolean),
  cell: inspectedCell.value,
  held: askedHeld.value,
}));
