import { computed } from "@preact/signals";
import type { Frame, Move } from "../../api/types";
import { brief, counted } from "../../text/numbers";
import { describeMove, describeRollout, lockEvent } from "../../text/words";
import { keepsBelief } from "../state/belief";
import { frame, interrupted, isRunning, link, readout, runId, status } from "../state/live";
import { hasAgent, isPlanner, isSearcher, terrain } from "../state/setup";
import { isBound } from "../state/sight";
import { performer, watched } from "../state/watch";
import { explanation } from "./state";

function describeSweep({ metrics }: Frame): string {
  if (metrics.phase === "improvement") {
    return `Improvement: the policy turned greedy, which changed ${counted(Number(metrics.changed), "cell")}.`;
  }
  const change = `changed no value by more than ${brief(Number(metrics.delta))}.`;
  return metrics.phase
    ? `Evaluation: the policy held still, and the sweep ${change}`
    : `The sweep ${change}`;
}

function describeLast(move: Move, previous: Move | undefined): string {
  const before = !previous || previous.terminated || previous.truncated ? 0 : previous.held;
  return describeMove(move, terrain.value && lockEvent(move, before, terrain.value));
}

/** Whatever matters more than the last step. */
export const interruption = computed((): [title: string, text: string] | null => {
  if (watched.value) return ["What you watched", describeRollout(watched.value)];
  if (performer.value)
    return ["Watching", "One episode of its present policy. It neither explores nor learns."];
  if (link.value === "gone" || status.value === "failed")
    return ["What happens", "This run cannot go on. Play starts a new one."];
  if (interrupted.value)
    return [
      "Interrupted",
      "The server stopped during this run. Play starts it again from the beginning.",
    ];
  if (frame.value?.steps) return null;
  if (runId.value && isRunning.value)
    return ["What happens", "Getting ready. It starts by itself."];
  const answer = isBound.value ? "what full sight would allow" : "the exact answer first";
  return ["What happens", `Press Play to start, or Optimal to see ${answer}.`];
});

function story(): string {
  if (interruption.value) return interruption.value[1];
  if (isPlanner.value) return readout.value ? describeSweep(readout.value) : "";
  if (!hasAgent.value)
    return "It never moves in the world. Each step replays one move from its data.";
  const moves = explanation.value ? (frame.value?.moves ?? []) : [];
  const move = moves.at(-1);
  if (move) return describeLast(move, moves.at(-2));
  if (keepsBelief.value) return "It moves, and works out where it may be.";
  if (isSearcher.value) return "It searches, and then it moves.";
  return "It moves, and learns from what follows.";
}

export function Narration() {
  return (
    <p class="about narration" aria-live={isRunning.value ? "off" : "polite"}>
      {story()}
    </p>
  );
}
