/** Reading the server's description of a parameter. */

import type { Algorithm, Param, Params, ParamValue, World } from "../api/types";
import { spaced } from "../text/words";
import { isHidden } from "./sight";
import type { Span } from "./track";

const PLAIN_WORDS: Partial<Record<string, string>> = {
  uniform: "at random",
  optimal: "the best",
  epsilon_optimal: "the best, or ε at random",
  epsilon_greedy: "ε-greedy",
  boltzmann: "Boltzmann",
  ucb: "upper bound (UCB)",
  thompson: "Thompson sampling",
  first: "first visit only",
  every: "every visit",
  start: "the start",
  gru: "GRU",
  one_hot: "one-hot",
  count: "visit counts",
  rnd: "RND",
  icm: "ICM",
  polyak: "Polyak",
  whole_return: "whole return",
  return: "return from here",
  baseline: "return − baseline",
  q: "Q",
  td_error: "TD error",
  one: "plain 1",
};

const isMove = (choice: string) => /^(up|down|left|right|stay)(_|$)/.test(choice);

export const choiceWords = (choice: string) =>
  PLAIN_WORDS[choice] ?? (isMove(choice) ? `always ${spaced(choice)}` : spaced(choice));

/** Whether the parameter has any effect, given the others. */
export const matters = ({ only_with }: Pick<Param, "only_with">, values: Params) =>
  !only_with || Object.entries(only_with).some(([other, when]) => when.includes(values[other]));

/** Whether it differs from its fixed default. */
export const isChosen = ({ name, default: usual }: Param, values: Params) =>
  values[name] !== undefined && values[name] !== usual;

/** The parameters that a form offers in a world. Those for partial sight lead, or are absent. */
export const offeredIn = (world: World | null, params: Param[], values: Params = {}) =>
  params
    .flatMap((param) => {
      if (!param.for_partial_sight) return param;
      // One that a link or a script has set must stay within reach.
      return isHidden(world) || isChosen(param, values)
        ? { ...param, primary: !param.only_with }
        : [];
    })
    .toSorted((a, b) => Number(b.for_partial_sight) - Number(a.for_partial_sight));

/** A limit this high only keeps arithmetic safe, and says nothing of which values are useful. */
const VAST = 1e6;

/** What a slider covers: the legal range or, if that is vast, the part around the default. */
export function spanOf(
  { minimum, maximum, log, type }: Pick<Param, "minimum" | "maximum" | "log" | "type">,
  usual: number | undefined,
): Span | undefined {
  if (minimum == null || maximum == null) return undefined;
  const legal = { low: minimum, high: maximum, log, integer: type === "integer" };
  if (maximum < VAST) return legal;
  if (!usual) return log ? legal : undefined;
  const reach = 10 * Math.abs(usual);
  const [low, high] = log ? [usual / 100, usual * 1000] : [-reach, reach];
  return { ...legal, low: Math.max(low, minimum), high: Math.min(high, maximum) };
}

const paramOf = (method: Algorithm | undefined, name: string) =>
  method?.params.find((param) => param.name === name);

const keeping = (params: Params, keeps: (name: string, value: ParamValue) => boolean): Params =>
  Object.fromEntries(Object.entries(params).filter(([name, value]) => keeps(name, value)));

/** With full sight there is nothing to remember. */
export const forSightOf = (world: World, method: Algorithm | undefined, params: Params) =>
  keeping(params, (name) => isHidden(world) || !paramOf(method, name)?.for_partial_sight);

/** A table of probabilities, or a file of moves, fits only the world that it was made for. */
export const movedTo = (world: World, method: Algorithm | undefined, params: Params) =>
  keeping(forSightOf(world, method, params), (name, value) => {
    const type = paramOf(method, name)?.type;
    return type !== "file" && (!Array.isArray(value) || type === "widths");
  });

/** One name can mean two things: ε explores in one method, and shapes a policy in another. */
function carriesOver(before: Param | undefined, param: Param | undefined, value: ParamValue) {
  if (!param || before?.label !== param.label || before.type !== param.type) return false;
  // Where two methods differ by just this setting, carrying it over would undo the choice.
  if (JSON.stringify(before.default) !== JSON.stringify(param.default)) return false;
  if (value === null) return param.blank !== null;
  return typeof value !== "string" || !param.choices || param.choices.includes(value);
}

/** Settings that both algorithms have carry over, so that they can be compared fairly. */
export const carriedOver = (
  from: Algorithm | undefined,
  to: Algorithm | undefined,
  params: Params,
) => keeping(params, (name, value) => carriesOver(paramOf(from, name), paramOf(to, name), value));
