import type { Frame, Move } from "../../api/types";
import { brief, counted } from "../../text/numbers";
import { describeMove, describeRollout, lockEvent } from "../../text/words";
import { hasEnded, interrupted, isRunning, link, readout, runId, status } from "../state/live";
import { isPlanner, terrain } from "../state/setup";
import { performer, watched } from "../state/watch";

/** Nobody can read sentences that change more often than this, each second. */
const READABLE_SPEED = 4;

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

function story(): [title: string, text: string] {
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
  const now = readout.value;
  if (!now?.steps && runId.value && isRunning.value)
    return ["What happens", "Getting ready. It starts by itself."];
  if (!now?.steps)
    return ["What happens", "Press Play to start, or Optimal to see the exact answer first."];
  if (isPlanner.value) return ["The last sweep", describeSweep(now)];
  if (hasEnded.value)
    return ["What happens", "The run is over. Watch plays the policy that it ended with."];
  const move = now.moves.at(-1);
  const tooFast = isRunning.value && (now.speed ?? Number.POSITIVE_INFINITY) > READABLE_SPEED;
  return [
    "The last move",
    move && !tooFast
      ? describeLast(move, now.moves.at(-2))
      : "Pause, step or slow down to follow each move.",
  ];
}

export function Narration() {
  const [title, text] = story();
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p class="about narration" aria-live={isRunning.value ? "off" : "polite"}>
        {text}
      </p>
    </section>
  );
}
