/** What is to be compared, as the form holds it, and the request that it makes. */
import type { StudyRequest } from "../../api/studies";
import type { Algorithm, Params, World } from "../../api/types";
import { budgetOf } from "../../controls/book";
import { choiceWords } from "../../controls/params";
import { isNumber } from "../../text/numbers";
import { midSentence, spaced } from "../../text/words";

export const MODES = ["race", "study", "sweep"] as const;
export type Mode = (typeof MODES)[number];

export const MOST_ENTRIES = 12;
export const MOST_RACERS = 4;
/** Begins the name of a swept setting that belongs to the world. */
export const OF_WORLD = "world.";

export interface Entry {
  algorithm: string;
  /** Only those that were set. The others' defaults depend on the world. */
  params: Params;
  label?: string;
  /** A script may have given it a world of its own. */
  world?: World;
}

export interface Swept {
  name: string;
  values: unknown[];
}

export interface Draft {
  /** Null until the presets are known. */
  world: World | null;
  entries: Entry[];
  seeds: number;
  /** The race's seed, and a study's first. */
  seed: number;
  budget: { steps?: number; episodes?: number };
  over: Swept[];
}

/** Sutton & Barto's example 6.6, on the preset of this id. */
export const FIRST_PRESET = "cliff";
export const FIRST_DRAFT: Draft = {
  world: null,
  entries: ["sarsa", "q_learning"].map((algorithm) => ({
    algorithm,
    params: { alpha: 0.5, epsilon: 0.1 },
  })),
  seeds: 100,
  seed: 0,
  budget: { episodes: 500 },
  over: [{ name: "alpha", values: [0.1, 0.2, 0.4, 0.6, 0.8, 1] }],
};

export function requestOf(draft: Draft, mode: Mode): StudyRequest | null {
  const { world, entries, seeds, seed, budget } = draft;
  const swept = mode === "sweep" ? draft.over : [];
  const over = Object.fromEntries(swept.map(({ name, values }) => [name, values]));
  return world && { world, entries, seeds, first_seed: seed, ...budget, over };
}

function entryOf(given: StudyRequest["entries"][number]): Entry {
  if (typeof given === "string") return { algorithm: given, params: {} };
  const { algorithm, params = {}, label, world } = given;
  return { algorithm, params, ...(label && { label }), ...(world && { world: world as World }) };
}

/** For a request with its worlds in full. One that sweeps nothing leaves `before`'s sweep be. */
export function draftOf(request: StudyRequest, before: Draft): Draft {
  const { seeds = before.seeds, first_seed = 0 } = request;
  const over = Object.entries(request.over ?? {}).map(([name, values]) => ({ name, values }));
  return {
    world: request.world as World,
    entries: request.entries.map(entryOf),
    seeds,
    seed: first_seed,
    budget: budgetOf(request),
    over: over.length ? over : before.over,
  };
}

export function valueText(value: unknown): string {
  if (isNumber(value)) return String(Number(value.toPrecision(6))).replace("-", "−");
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "string") return value.includes("\n") ? "from a file" : choiceWords(value);
  if (Array.isArray(value)) return value.every(isNumber) ? value.join(" × ") : "as given";
  if (!value) return "none";
  const { start, end } = value as Record<string, unknown>;
  return start === undefined ? "as given" : `${valueText(start)} → ${valueText(end)}`;
}

/** "α 0.5, ε 0.1" */
export function settingsText(params: Params, method: Algorithm | undefined): string {
  const parts = Object.entries(params).map(([name, value]) => {
    const { symbol, label = spaced(name) } = method?.params.find((p) => p.name === name) ?? {};
    return `${symbol ?? midSentence(label)} ${valueText(value)}`;
  });
  return parts.join(", ");
}
