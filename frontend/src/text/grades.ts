/** Words that keep a grade honest under partial sight. */
import type { Grade } from "../api/types";
import { counted, percent, precise } from "./numbers";

type Marked = Pick<Grade, "estimated"> | null | undefined;

/** `isBound`: the optimum takes full sight, which the agent does not have. */
export const optimumName = (isBound: boolean | undefined) =>
  isBound ? "Upper bound (full sight)" : "The best possible";

/** A figure from a grade, marked if it is an estimate. */
export const roughly = (grade: Marked, text: string) => (grade?.estimated ? `≈ ${text}` : text);

export const worthText = (grade: Grade) => roughly(grade, precise(grade.policy_value));

/** A random walk beside a cliff is worth −65,000: true, but at a glance it reads as a fault. */
function isFarOff({ policy_value: worth, optimal_value: best }: Grade) {
  return worth !== null && best !== null && best - worth > 50 * Math.max(Math.abs(best), 10);
}

/** What a policy is worth, where there is room for a few words only. */
export function worthWords(grade: Grade) {
  if (grade.step === 0 && !grade.arrows) return "Nothing learned";
  if (grade.policy_value === null) return "Never ends";
  return isFarOff(grade) ? "Far from the best" : `Worth ${worthText(grade)}`;
}

/** What an estimate rests on. Nothing, for an exact grade. */
export function estimateWords(grade: Grade | null | undefined, hasGoal = false) {
  if (!grade?.estimated) return undefined;
  const intervals = [
    grade.value_low !== null && `worth ${precise(grade.value_low)} to ${precise(grade.value_high)}`,
    hasGoal && `goal ${percent(grade.success_low)} to ${percent(grade.success_high)}`,
  ].filter(Boolean);
  const source = `Estimated from ${counted(grade.rollouts, "rollout")}.`;
  return intervals.length ? `${source} With 95% confidence: ${intervals.join("; ")}.` : source;
}
