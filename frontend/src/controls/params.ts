/** Reading the server's description of a parameter. */
import type { Param, Params } from "../api/types";
import { spaced } from "../text/words";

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
};

const isMove = (choice: string) => /^(up|down|left|right|stay)(_|$)/.test(choice);

export const choiceWords = (choice: string) =>
  PLAIN_WORDS[choice] ?? (isMove(choice) ? `always ${spaced(choice)}` : spaced(choice));

/** Whether the parameter has any effect, given the others. */
export const matters = ({ only_with }: Pick<Param, "only_with">, values: Params) =>
  !only_with || Object.entries(only_with).some(([other, when]) => when.includes(values[other]));
