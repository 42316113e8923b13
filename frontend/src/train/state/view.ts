/** What the user has chosen to look at, and so which tables the stream must carry. */
import { computed, signal } from "@preact/signals";
import type { Cell, View } from "../../api/types";
import type { Quantity } from "../../board/scale";
import { ROOM_FOR } from "../../board/scene";
import { groundBeside, rewardCells } from "../../board/terrain";
import { midSentence } from "../../text/words";
import { askedHeld } from "./held";
import { algorithm, hasAgent, isPlanner, isPredictor, solution, terrain } from "./setup";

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
const STANDARD_LAYERS: Layer[] = [
  VALUE,
  layerOf("q", "Q", "values", "worth", "Q: what it thinks each move is worth"),
  layerOf("visits", "Visits", "visits", "count", "Visits: how often it has been in each cell"),
  layerOf("error", "Error", "error", "error", "Error: its value less the true one"),
  layerOf("optimal", "Optimal", "values", "worth", "The best possible: V* and its policy"),
];

/** Up to this many cells every table is cheap, and having them all makes switching instant. */
const SMALL_WORLD = 1024;

/** Prediction from experience learns V alone. */
export const learnsQ = computed(() => isPlanner.value || !isPredictor.value);

export const ownLayers = computed<Layer[]>(() =>
  (algorithm.value?.layers ?? []).map(({ id, label, quantity, help }) =>
    layerOf(id, label, id, quantity, `${label}: ${midSentence(help)}`),
  ),
);

export const layers = computed<Layer[]>(() => [
  ...STANDARD_LAYERS.filter(
    ({ id }) => (id !== "visits" || hasAgent.value) && (id !== "q" || learnsQ.value),
  ),
  ...ownLayers.value,
]);

export const chosenLayer = signal(VALUE.id);
export const layer = computed(
  () => layers.value.find(({ id }) => id === chosenLayer.value) ?? VALUE,
);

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
  return shown.flatMap(({ id, table }) => [
    table,
    "visits",
    ...(isSmall || size >= ROOM_FOR.arrows ? ["arrows", "wrong"] : []),
    ...(id === "q" && (isSmall || size >= ROOM_FOR.tiles) ? ["q"] : []),
  ]);
}

/** As text, so that an unchanged list is not news. */
const tableList = computed(() => [...new Set(neededTables())].join());

export const view = computed<View>(() => ({
  tables: tableList.value.split(",").filter(Boolean),
  cell: inspectedCell.value,
  held: askedHeld.value,
}));
