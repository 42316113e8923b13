/** Puts together what the board shows, from the run, the solution and the chosen layer. */

import { computed } from "@preact/signals";
import type { Table, Tables } from "../../api/packet";
import type { Frame } from "../../api/types";
import { beliefHeat, openingBelief } from "../../board/belief";
import {
  fullRange,
  hasSign,
  type Range,
  robustRange,
  type Scale,
  scaleFor,
  union,
} from "../../board/scale";
import { type Agent, type Heat, isSplit, ROOM_FOR, type Scene, type Span } from "../../board/scene";
import { byCell } from "../../board/summary";
import { marks } from "../explain/state";
import { arrowKind } from "./arrows";
import { BELIEF, stage } from "./belief";
import { shownSolution, shownTruth } from "./exact";
import { wantedHeld } from "./held";
import { frame, runId } from "./live";
import { sensing, sightOf } from "./sensing";
import { algorithm, isPredictor, isSearcher, solution, terrain, truth } from "./setup";
import { isPurblind, remembers } from "./sight";
import {
  cellSize,
  type Layer,
  layer,
  ownLayers,
  pickedCell,
  shownDiagnostic,
  yardstick,
} from "./view";
import { performer } from "./watch";

/** Above this many steps a second a glide would be a blur. */
const FASTEST_GLIDE = 30;
const LONGEST_GLIDE_MS = 600;
const FASTEST_GROWTH = 4;
const LONGEST_GROWTH_MS = 1800;

const bestRange = computed(() => robustRange(solution.value?.tables.values ?? []));
const trueRange = computed(() => robustRange(truth.value?.tables.values ?? []));

/** Each layer's last scale. They start afresh with each run and each solution. */
const scales = computed(() => ({
  for: [runId.value, solution.value, truth.value],
  last: new Map<string, Scale>(),
}));

/** Starting from the true values keeps a scale still while the learned ones grow into it. */
function anchorOf({ id, quantity }: Layer): Range | null {
  const range = id === "optimal" ? bestRange.value : trueRange.value;
  if (quantity === "error") return range && [0, (range[1] - range[0]) / 4 || 1];
  return quantity === "worth" ? range : null;
}

/** An algorithm's own layer has a number for each cell, or for each of its moves. */
function tablesOf({ id, table, quantity }: Layer, tables: Tables): Partial<Heat> {
  const [whole, ground] = [tables[table], terrain.value];
  if (id === "q") return { values: whole, byMove: tables.q };
  if (!whole || !ground || whole.length <= ground.codes.length) return { values: whole };
  return { values: byCell(whole, ground.moves.length, quantity), byMove: whole };
}

/** Traces, bonuses and counts: 0 means that there is nothing there. */
const isSparse = (shown: Layer) => ownLayers.value.includes(shown) && !hasSign(shown.quantity);

/** The exact side of the Truth layer. Only a run knows the true values of its own policy. */
const exactSide = computed(
  (): (Pick<Scene, "arrows" | "path" | "held"> & { values?: Table }) | null => {
    if (layer.value.id !== "truth") return null;
    if (yardstick.value === "own" && !isPredictor.value) {
      const { tables = {}, held = wantedHeld.value } = frame.value ?? {};
      const arrows = algorithm.value?.estimates === "behavior" ? tables.chances : tables.arrows;
      return { values: tables.true_values, arrows, held };
    }
    const exact = yardstick.value === "own" ? shownTruth.value : shownSolution.value;
    const path = yardstick.value === "best" ? exact?.path : undefined;
    return { values: exact?.tables.values, arrows: exact?.tables.arrows, path, held: exact?.held };
  },
);

/** The layer's scale, made wide enough for a range and for the truth that stands beside it. */
function scaleOf(shown: Layer, range: Range | null): Scale {
  const wanted = union(range, robustRange(exactSide.value?.values ?? []));
  const scale = scaleFor(shown.quantity, wanted, scales.value.last.get(shown.id));
  scales.value.last.set(shown.id, scale);
  return scale;
}

function heatOf(shown: Layer, tables: Tables): Heat | undefined {
  const { values, byMove } = tablesOf(shown, tables);
  if (!values) return undefined;
  const drawn = (cellSize.value >= ROOM_FOR.tiles && byMove) || values;
  const range = isSparse(shown) ? fullRange(drawn) : union(robustRange(drawn), anchorOf(shown));
  // A network has an opinion of cells where it has never been, which is how generalisation shows.
  // So has a table by what is seen, of those that look alike.
  const generalises = algorithm.value?.deep || (isPurblind.value && !remembers.value);
  const opinions = generalises ? undefined : (tables.searches ?? tables.visits);
  const visited = shown.id === "visits" ? tables.visits : opinions;
  return {
    scale: scaleOf(shown, range),
    values,
    byMove,
    known: isSparse(shown) ? values : visited,
  };
}

/** One of the algorithm's own layers is on show, and has nothing but zeros. */
export const isLayerEmpty = computed(() => {
  if (!ownLayers.value.includes(layer.value) || layer.value.id === BELIEF) return false;
  const table = frame.value?.tables[layer.value.table];
  return table ? !table.some(Boolean) : !frame.value;
});

function beliefScene(): Partial<Scene> {
  const { tables, held = wantedHeld.value } = frame.value ?? {};
  const opening = !tables && !held && terrain.value && openingBelief(terrain.value);
  const chances = tables ? (tables[stage.value] ?? tables[BELIEF]) : opening;
  // The run's belief says nothing of an episode that is being watched.
  if (!chances || performer.value) return { held };
  return { held, heat: beliefHeat(chances, scaleOf(layer.value, fullRange(chances))) };
}

const layerScene = computed((): Partial<Scene> => {
  if (layer.value.id === BELIEF) return beliefScene();
  const source = layer.value.id === "optimal" ? shownSolution.value : frame.value;
  if (!source) return { held: wantedHeld.value };
  const { tables, path, held } = source;
  if (isLayerEmpty.value) return { held };
  const heat = heatOf(layer.value, tables);
  const hasWedges = isSplit({ heat }, cellSize.value);
  // The path and the wrong arrows belong to the greedy policy, and would hide the chances.
  if (arrowKind.value === "chances" && source === frame.value && !hasWedges)
    return { heat, held, arrows: tables.chances };
  // Outlining its choices among traces or counts would only hide them.
  const isBare = isSparse(layer.value) && hasWedges;
  // Cells that look alike must share an arrow, so one that differs from full sight's is no mistake.
  const wrong = isPurblind.value ? undefined : tables.wrong;
  return { heat, path, held, ...(!isBare && { arrows: tables.arrows, wrong }) };
});

/** How long the latest move should take to play; 0 if it should simply be there. */
export function glideTime(now: Pick<Frame, "steps" | "status" | "speed">, stepsBefore: number) {
  const { steps, status, speed } = now;
  if (status !== "running") return steps === stepsBefore + 1 ? LONGEST_GLIDE_MS : 0;
  return speed && speed <= FASTEST_GLIDE ? Math.min(900 / speed, LONGEST_GLIDE_MS) : 0;
}

/** A search takes most of a slow step. Stepping by hand, there is time to watch it. */
function timesOf(now: Frame, stepsBefore: number): [growth: number, glide: number] {
  const glide = glideTime(now, stepsBefore);
  if (!glide || !isSearcher.value) return [0, glide];
  if (now.status !== "running" || !now.speed) return [LONGEST_GROWTH_MS, glide];
  if (now.speed > FASTEST_GROWTH) return [0, glide];
  return [Math.min(560 / now.speed, LONGEST_GROWTH_MS), Math.min(240 / now.speed, glide)];
}

let seen: { steps: number; growth?: Span; glide?: Span } = { steps: 0 };

const learner = computed((): Agent | null => {
  const now = frame.value;
  const steps = now?.steps ?? 0;
  // Frames also come when only the view changes; those must not replay the move.
  if (steps !== seen.steps) {
    const [growth, glide] = now ? timesOf(now, seen.steps) : [0, 0];
    const span = (delay: number, duration: number) =>
      duration ? { from: performance.now() + delay, duration } : undefined;
    seen = { steps, growth: span(0, growth), glide: span(growth, glide) };
  }
  // Where a finished run happened to stop means nothing, and would hide a number.
  if (now?.status === "finished") return null;
  return now?.agent ? { cell: now.agent, trail: now.moves, glide: seen.glide } : null;
});

/** The key layer that the board's numbers belong to. */
export const shownHeld = computed(() => layerScene.value.held ?? 0);

const agent = computed((): Agent | null => {
  const figure = performer.value ?? (layer.value.id === "optimal" ? null : learner.value);
  const held = performer.value?.held ?? frame.value?.agent_held ?? 0;
  return figure && { ...figure, sensing: sensing.value, isElsewhere: held !== shownHeld.value };
});

export const scene = computed((): Scene | null => {
  if (!terrain.value) return null;
  const explained = performer.value || layer.value.id === "optimal" ? {} : marks.value;
  return {
    terrain: terrain.value,
    ...layerScene.value,
    ...explained,
    // The policy's arrows could not be told from the episode's.
    ...(explained.walk && { path: undefined, arrows: undefined, wrong: undefined }),
    agent: agent.value,
    tree: explained.tree && { ...explained.tree, growth: learner.value ? seen.growth : undefined },
    sight: sightOf(agent.value, shownHeld.value),
    selected: pickedCell.value,
    flagged: shownDiagnostic.value?.cells,
  };
});

/** The second board of the Truth layer, on the scale of the first. */
export const truthScene = computed((): Scene | null => {
  if (!terrain.value || !exactSide.value) return null;
  const { values, ...policy } = exactSide.value;
  const scale = layerScene.value.heat?.scale ?? scaleOf(layer.value, null);
  const heat = values && { values, scale };
  return { terrain: terrain.value, ...policy, heat, selected: pickedCell.value };
});
