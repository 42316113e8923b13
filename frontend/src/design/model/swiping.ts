/** Steering an agent by swipes across the board. */
import type { ReadonlySignal } from "@preact/signals";
import type { Spot } from "../../board/camera";
import type { Pen } from "../../board/gestures";
import type { MoveName } from "./plan";
import { COMPASS } from "./transform";

/** In CSS pixels. */
const SHORTEST_SWIPE = 18;

/** A swipe makes the move nearest to its direction, if any lies within 45 degrees of it. */
function moveAlong(down: number, across: number, moves: readonly MoveName[]) {
  const eighths = (Math.atan2(across, -down) * 4) / Math.PI;
  const miss = (move: (typeof COMPASS)[number]) =>
    Math.abs(((COMPASS.indexOf(move) - eighths + 12) % 8) - 4);
  const offered = COMPASS.filter((move) => moves.includes(move) && miss(move) <= 1);
  return offered.sort((a, b) => miss(a) - miss(b))[0];
}

export function swiping(
  moves: () => readonly MoveName[],
  cellSize: ReadonlySignal<number>,
  act: (move: MoveName) => void,
): Pen<Spot> {
  let swipe: [from: Spot, to: Spot] | null = null;
  return {
    down(at) {
      swipe = [at, at];
      return true;
    },
    move(through) {
      swipe &&= [swipe[0], through.at(-1) as Spot];
    },
    up() {
      if (!swipe) return;
      const [down, across] = [swipe[1][0] - swipe[0][0], swipe[1][1] - swipe[0][1]];
      const move = moveAlong(down, across, moves());
      if (move && Math.hypot(down, across) * cellSize.peek() >= SHORTEST_SWIPE) act(move);
    },
    cancel() {},
    hover() {},
  };
}
