/** What a study measures, in words and numbers, and the order of its seeds by each. */

import type { Measure, Metric, Row, SeedSummary, Statistic } from "../../api/studies";
import { roughly } from "../../text/grades";
import { count, counted, isNumber, percent, precise } from "../../text/numbers";

type Maybe = number | null | undefined;

/** Thousands are written out, as counts are, until they would no longer fit a column. */
function amount(value: Maybe): string {
  const size = Math.abs(value ?? 0);
  return size >= 1000 && size < 1e9 ? count(value) : precise(value);
}

interface MeasureInfo {
  label: string;
  help: string;
  /** 1 if more is better, −1 if less is. */
  sign: 1 | -1;
  format(value: Maybe): string;
  /** Stands for a value that does not exist. */
  lacking: string;
  /** The field of a seed that ranks it. */
  ofSeed: Exclude<Measure, "reached">;
}

export const NO_EPISODES = "no episodes";

export const MEASURES: Record<Measure, MeasureInfo> = {
  mean_return: {
    label: "Return per episode",
    help: "What it earned while it learned, exploring included.",
    sign: 1,
    format: amount,
    lacking: NO_EPISODES,
    ofSeed: "mean_return",
  },
  policy_value: {
    label: "Final true value",
    help: "The worth, from the start, of the policy that it ended with. Exact, unless marked ≈.",
    sign: 1,
    format: amount,
    lacking: "never ends",
    ofSeed: "policy_value",
  },
  steps_to_goal: {
    label: "Steps to first goal",
    help: "Steps until an episode that began at the start first ended in a goal.",
    sign: -1,
    format: count,
    lacking: "not found",
    ofSeed: "steps_to_goal",
  },
  reached: {
    label: "Reached the optimum",
    help: "The share of seeds whose greedy policy was optimal at some grade.",
    sign: 1,
    format: percent,
    lacking: "–",
    ofSeed: "steps_to_optimal",
  },
  steps_to_optimal: {
    label: "Steps to get there",
    help: "Steps until the greedy policy was first optimal.",
    sign: -1,
    format: count,
    lacking: "not reached",
    ofSeed: "steps_to_optimal",
  },
  regret: {
    label: "Regret",
    help: "The optimal value less each episode's discounted return, summed.",
    sign: -1,
    format: amount,
    lacking: NO_EPISODES,
    ofSeed: "regret",
  },
};

export const MEASURE_IDS = Object.keys(MEASURES) as Measure[];

export const METRICS: Record<Metric, string> = {
  return: "Return",
  length: "Episode length",
  cumulative_reward: "Cumulative reward",
  reached: "Reached the optimum",
};

export const STATISTICS: Record<Statistic | "median" | "share", string> = {
  mean: "mean",
  iqm: "interquartile mean",
  median: "median",
  share: "share of seeds",
};

/** Returns, regret and the first goal come in training, so they rest on no grade. */
const marked = (of: Pick<Row, "estimated">, measure: Measure, text: string) =>
  ["regret", "mean_return", "steps_to_goal"].includes(measure) ? text : roughly(of, text);

/** A planner, or a world with no goal, has nothing to find. */
export const isMoot = (row: Row, measure: Measure) =>
  measure === "steps_to_goal" && !(row.never_arrived || row.failed || isNumber(row[measure].value));

export function estimateText(row: Row, measure: Measure): string {
  const { format, lacking } = MEASURES[measure];
  const { value } = row[measure];
  if (isMoot(row, measure)) return "–";
  if (!isNumber(value)) return row.finished ? lacking : row.failed ? "failed" : "–";
  const isInSweeps = measure === "steps_to_optimal" && row.step !== "move";
  return marked(row, measure, isInSweeps ? counted(value, row.step) : format(value));
}

/** Values and regrets mean something else in each world, so they are ranked world by world. */
export const isByWorld = (measure: Measure) => measure === "policy_value" || measure === "regret";

/** The row with the best number: among those that the table marks as leading, if it marks any. */
export function leader(rows: Row[], measure: Measure): Row | undefined {
  const valued = rows.filter((row) => isNumber(row[measure].value));
  const marked = valued.filter(({ [measure]: { standing } }) => standing && standing !== "worse");
  const key = (row: Row) => (row[measure].value ?? 0) * MEASURES[measure].sign;
  return (marked.length ? marked : valued).sort((a, b) => key(b) - key(a))[0];
}

/** The seeds that gave no plain result. None is ever left out of the count. */
export function oddSeeds(row: Row, isLive: boolean): string[] {
  const { failed, unfinished, never_ends, never_arrived } = row;
  return [
    failed && `${count(failed)} failed`,
    unfinished && `${count(unfinished)} ${isLive ? "to go" : "unfinished"}`,
    never_ends && `${count(never_ends)} never end${never_ends === 1 ? "s" : ""}`,
    never_arrived && `${count(never_arrived)} found no goal`,
  ].filter((part) => typeof part === "string");
}

/** More is better. Null for a seed that has no such number. */
export function merit(seed: SeedSummary, measure: Measure): number | null {
  const { ofSeed } = MEASURES[measure];
  const value = seed.status === "finished" ? seed[ofSeed] : null;
  return value === null ? null : value * MEASURES[ofSeed].sign;
}

/** Worst first, beginning with those that failed. Seeds that have yet to run have no place. */
export function ranked(seeds: SeedSummary[], measure: Measure): SeedSummary[] {
  const key = (seed: SeedSummary) =>
    merit(seed, measure) ?? -Number.MAX_VALUE / (seed.status === "failed" ? 1 : 2);
  return seeds.filter(({ status }) => status !== "unfinished").sort((a, b) => key(a) - key(b));
}

export function seedText(seed: SeedSummary, measure: Measure): string {
  if (seed.status === "failed") return `failed: ${seed.error}`;
  const { ofSeed } = MEASURES[measure];
  const { label, format, lacking } = MEASURES[ofSeed];
  const value = seed[ofSeed];
  if (ofSeed === "steps_to_optimal")
    return value === null
      ? "never optimal"
      : `optimal after ${marked(seed, ofSeed, counted(value, "step"))}`;
  return value === null ? lacking : `${label.toLowerCase()} ${marked(seed, ofSeed, format(value))}`;
}
