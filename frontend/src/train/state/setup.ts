/** A run's world, algorithm and settings: as it begins, and as they stand at the present step. */
import { computed, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { resolveSpec, solve } from "../../api/client";
import { isMine } from "../../api/session";
import type { Algorithm, Param, Params, SavedWorld, SolveRequest, World } from "../../api/types";
import { buildTerrain } from "../../board/terrain";
import { matters } from "../../controls/params";
import { planOf } from "../../design/model/plan";
import { terrainFor } from "../../design/model/terrain";
import { algorithms, presets, stepWordOf } from "../../shell/catalog";
import { stored } from "../../shell/stored";
import { OWN_AGENT, wasGivenLengths } from "./fed";
import { isFed, present, run } from "./live";

export interface Setup {
  /** Null until the first preset is known. */
  world: World | null;
  algorithm: string;
  /** Only those that differ from the defaults, which depend on the world. */
  params: Params;
  seed: number;
  budget: { steps?: number | null; episodes?: number | null };
  stop_when_optimal?: boolean;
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

/** Changes to a run under way that the server has yet to take. The page shows them already. */
export const wishedParams = signal<Params | null>(null);
export const wishedWorld = signal<Partial<World> | null>(null);

/** The entries of `now` that differ from those of `before`. */
export const differing = <Fields extends object>(now: Fields, before: Fields) =>
  Object.fromEntries(
    Object.entries(now).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Fields]),
    ),
  ) as Partial<Fields>;

const firstWorld = computed(() => setup.value.world);

/** How the run's world and parameters have come to differ from those that it began with. */
const drift = computed(() => {
  const [now, first] = [present.value, run.peek()?.spec];
  if (!now || !first) return null;
  return { world: differing(now.world, first.world), params: differing(now.params, first.params) };
});

export const world = computed(() => {
  const fields = { ...drift.value?.world, ...wishedWorld.value };
  const first = firstWorld.value;
  return first && Object.keys(fields).length ? { ...first, ...fields } : first;
});

/** The setup with what was changed along the way, for the next run to begin from. */
export const standing = computed((): Setup => {
  const [first, now] = [firstWorld.value, world.value];
  const params = { ...setup.value.params, ...drift.value?.params, ...wishedParams.value };
  if (!first?.changes?.length || !now || now === first)
    return { ...setup.value, world: now, params };
  // A world that changes by itself starts its story again.
  return { ...setup.value, world: { ...now, grid: first.grid, changes: first.changes }, params };
});

/** Counts the worlds chosen. Sliders and the wall tool only vary the one that is there. */
export const lineage = signal(0);

/** The saved world that was last brought from the library. */
export const origin = signal<SavedWorld | null>(null);
/** Where the world on show is saved, for as long as it has not been varied. */
export const savedAs = computed(() => {
  const from = origin.value;
  return from?.world === world.value && isMine(from.owner)
    ? { id: from.id, revision: from.revision }
    : undefined;
});

export const algorithm = computed(() =>
  isFed.value ? OWN_AGENT : algorithms.value.find(({ id }) => id === setup.value.algorithm),
);
/** It searches the true model, and has an answer for each cell that it has searched from. */
export const isSearcher = computed(() =>
  Boolean(algorithm.value?.layers.some(({ id }) => id === "searches")),
);
/** It searches a model that it has learned. */
export const imagines = computed(() =>
  Boolean(algorithm.value?.params.some(({ name }) => name === "unroll_steps")),
);
export const isPlanner = computed(() => algorithm.value?.step === "sweep");
/** An agent moves through the world, in episodes. */
export const hasAgent = computed(() => algorithm.value?.step === "move");
/** It evaluates a fixed policy, and seeks no better one. */
export const predicts = (method?: Algorithm) => !!method?.params.some((p) => p.name === "policy");
export const isPredictor = computed(() => predicts(algorithm.value));
export const stepWord = computed(() =>
  isFed.value && !wasGivenLengths.value ? "update" : stepWordOf(algorithm.value),
);

export const requestOf = ({ world, budget, ...rest }: Setup) =>
  world && { world, ...rest, ...budget };

export const request = computed(() => requestOf(setup.value));

export const sameGrid = (a: World, b: World) =>
  a.grid === b.grid ||
  (a.grid.length === b.grid.length && a.grid.every((row, at) => row === b.grid[at]));

/** The preset that the world is, or is a variation of. */
export const preset = computed(() => {
  const chosen = firstWorld.value;
  if (!chosen) return undefined;
  return presets.value.find(({ world }) => world.name === chosen.name && sameGrid(world, chosen));
});

const resolved = answered(() => request.value, resolveSpec);

/** A setup that is refused from the first must still show its fields, to be mended in. */
const plain = answered(() => {
  const [asked, known] = [resolved.error.value ? request.value : null, resolved.last.value?.answer];
  if (!asked || known?.algorithm === asked.algorithm) return null;
  return { world: asked.world, algorithm: asked.algorithm };
}, resolveSpec);

/** The settings as they stand, with their defaults filled in. */
export const spec = computed(() => {
  const answers = [
    resolved.last.value?.answer,
    resolved.error.value ? plain.last.value?.answer : null,
  ];
  const answer = answers.find((each) => each?.algorithm === setup.value.algorithm);
  if (isFed.value || !answer) return null;
  return { ...answer, params: { ...answer.params, ...standing.value.params } };
});

/** Whether a layer or a curve means anything with the present settings. */
export const isInUse = (part: Pick<Param, "only_with">) => matters(part, spec.value?.params ?? {});

/** While a world is varied its last solution stands in, so the board never blinks. */
function solving(question: () => Omit<SolveRequest, "world"> | null) {
  const { last, error } = answered(
    () => {
      const asked = question();
      return asked && world.value && { ...asked, world: world.value, lineage: lineage.value };
    },
    ({ lineage, ...request }, abort) => solve(request, abort),
  );
  const found = computed(() => {
    const asked = last.value?.question;
    const fits = asked && world.value && sameGrid(asked.world, world.value);
    return fits || asked?.lineage === lineage.value ? last.value : null;
  });
  return { found, error };
}

const solved = solving(() => ({}));

export const solution = computed(() => solved.found.value?.answer ?? null);

/** The fixed policy that the algorithm evaluates, if that is what it does. */
export const evaluatedPolicy = computed(() => spec.value?.params.policy as SolveRequest["policy"]);
export const evaluatedEpsilon = computed(() =>
  evaluatedPolicy.value === "epsilon_optimal" ? (spec.value?.params.epsilon as number) : undefined,
);

const evaluated = solving(() =>
  evaluatedPolicy.value ? { policy: evaluatedPolicy.value, epsilon: evaluatedEpsilon.value } : null,
);

/** What the algorithm's values should come to: the evaluated policy's, or else the optimal ones. */
export const truth = computed(() =>
  evaluatedPolicy.value ? (evaluated.found.value?.answer ?? null) : solution.value,
);

export const setupError = computed(
  () => solved.error.value ?? (isFed.value ? null : resolved.error.value),
);

const grid = computed(() => world.value?.grid);

export const terrain = computed(() => {
  const [found, cells, now] = [solved.found.value, grid.value, world.peek()];
  if (!found) return preset.value ? buildTerrain(preset.value.world, preset.value.tiles) : null;
  // New walls are drawn at once, without waiting for their solution.
  if (cells && now && !sameGrid(found.question.world, now)) return terrainFor(planOf(now));
  return buildTerrain(found.question.world, found.answer.tiles);
});
