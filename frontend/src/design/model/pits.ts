/** The usual cure for a maze so long that the best policy would rather end it in a pit. */
import { DEFAULT_REWARDS, entryOf, written } from "./legend";
import type { Plan } from "./plan";

const DEEPER = 10;

/** Every pit comes to cost ten times as much, and 100 at least. */
export function withDeeperPits(plan: Plan): Plan {
  const [legend, usual] = [{ ...plan.legend }, DEFAULT_REWARDS.pit ?? 0];
  for (const symbol of plan.symbols.filter((_, code) => plan.counts[code])) {
    const entry = entryOf(legend, symbol);
    const reward = DEEPER * Math.min(entry.reward ?? usual, usual);
    if (entry.kind === "pit") legend[symbol] = written(symbol, { ...entry, reward });
  }
  return { ...plan, legend };
}
