/** Why a learner moved as it did, and why a step changed nothing. */
import type { Explanation } from "../api/explanations";
import type { Algorithm, Move } from "../api/types";
import { percent } from "./numbers";

const CHOICES: Record<Explanation["choice"], [name: string, reason: string]> = {
  greedy: ["Greedy", "its best"],
  tied: ["A tie", "among its best"],
  exploring: ["Exploring", "not its best"],
  policy: ["By policy", "drawn"],
  steered: ["Steered", "you chose it"],
  replayed: ["Replayed", "a move from its data"],
};

export function describeChoice({ choice, chance }: Explanation): [name: string, reason: string] {
  const [name, reason] = CHOICES[choice];
  const isDrawn = chance !== null && choice !== "steered";
  return [name, isDrawn ? `${reason}, chance ${percent(chance)}` : reason];
}

/** By the setting that makes a method wait. */
const WAITS: Partial<Record<string, string>> = {
  n: "It waits until it has seen n rewards, or the episode ends.",
  visit: "It learns from whole returns, so it waits for the episode to end.",
  planning_steps: "It updates only entries that its model says are wrong, and none is.",
};

export function describeWait({ params }: Algorithm, move: Move | undefined): string {
  const has = (setting: string) => params.some(({ name }) => name === setting);
  if (has("sampling") && (move?.terminated || move?.truncated))
    return "No return of this episode counts: the policy being evaluated would not have gone this way.";
  const setting = Object.keys(WAITS).find(has);
  return WAITS[setting ?? ""] ?? "It waits for more experience.";
}
