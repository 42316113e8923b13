/** What the next run will be: a world, an algorithm and its settings, with the server's view of them. */
import { computed, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { resolveSpec, solve } from "../../api/client";
import type { Params, SavedWorld, SolveRequest, World } from "../../api/types";
import { buildTerrain } from "../../board/terrain";
import { algorithms, presets } from "../../shell/catalog";
import { stored } from "../../shell/stored";

export interface Setup {
  /** Null until the first preset is known. */
  world: World | null;
  algorithm: string;
  /** Only those that differ from the defaults, which depend on the world. */
  params: Params;
  seed: number;
  budget: { steps?: number | null; episodes?: number | null };
}

export const setup = stored<Setup>(
  "setup",
  {
    world: null,
    algorithm: "q_learning",
    params: {},
    seed: 1,
    budget: {},
  },
  "sessionStorage",
);

export const world = computed(() => setup.value.world);

/** The saved world that was last brought from the library. */
export const origin = signal<SavedWorld | null>(null);
/** Where the world on show is saved, for as long as it has not been varied. */
export const savedAs = computed(() => {
  const from = origin.value;
  return from?.world === world.value ? { id: from.id, revision: from.revision } : undefined;
});

export const algorithm = computed(() =>
  algorithms.value.find(({ id }) => id === setup.value.algorithm),
);
export const isPlanner = computed(() => algorithm.value?.step === "sweep");

export const request = computed(() => {
  const { world, budget, ...rest } = setup.value;
  return world && { world, ...rest, ...budget };
});

export const sameGrid = (a: World, b: World) =>
  a.grid === b.grid ||
  (a.grid.length === b.grid.length && a.grid.every((row, at) => row === b.grid[at]));

/** The preset that the world is, or is a variation of. */
export const preset = computed(() => {
  const chosen = world.value;
  if (!chosen) return undefined;
  return presets.value.find(({ world }) => world.name === chosen.name && sameGrid(world, chosen));
});

const resolved = answered(() => request.value, resolveSpec);
const solved = answered(() => world.value && { world: world.value }, solve);

/** The settings with their defaults filled in. */
export const spec = computed(() => {
  const answer = resolved.last.value?.answer;
  return answer?.algorithm === setup.value.algorithm ? answer : null;
});

/** While a slider moves, the last solution of the same grid stands in, so the board never blinks. */
const solvedGrid = computed(() => {
  const last = solved.last.value;
  return last && world.value && sameGrid(last.question.world, world.value) ? last : null;
});

export const solution = computed(() => solvedGrid.value?.answer ?? null);

/** The fixed policy that the algorithm evaluates, if that is what it does. */
export const evaluatedPolicy = computed(() => spec.value?.params.policy as SolveRequest["policy"]);

const evaluated = answered(() => {
  const policy = evaluatedPolicy.value;
  return world.value && policy ? { world: world.value, policy } : null;
}, solve);

/** What the algorithm's values should come to: the evaluated policy's, or else the optimal ones. */
export const truth = computed(() => {
  if (!evaluatedPolicy.value) return solution.value;
  const last = evaluated.last.value;
  return last && world.value && sameGrid(last.question.world, world.value) ? last.answer : null;
});

export const setupError = computed(() => solved.error.value ?? resolved.error.value);

export const terrain = computed(() => {
  if (solvedGrid.value)
    return buildTerrain(solvedGrid.value.question.world, solvedGrid.value.answer.tiles);
  return preset.value ? buildTerrain(preset.value.world, preset.value.tiles) : null;
});
