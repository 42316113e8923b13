/** Playing the draft by hand. The server replays the moves, so the rules are the true ones. */
import { computed, signal } from "@preact/signals";
import type { Spot } from "../../board/camera";
import type { Pen } from "../../board/gestures";
import type { Agent } from "../../board/scene";
import { plan, world } from "../draft";
import type { MoveName } from "../model/plan";
import { COMPASS } from "../model/transform";
import { play } from "../requests";
import { following } from "./following";

const GLIDE_MS = 180;
/** In CSS pixels. */
const SHORTEST_SWIPE = 18;

const game = signal<{ seed: number; actions: MoveName[] } | null>(null);
export const isPlaying = computed(() => game.value !== null);
export const cellSize = signal(1);

export const randomSeed = () => Math.floor(Math.random() * 1e6);

export function startGame() {
  game.value = { seed: randomSeed(), actions: [] };
}

export function stopGame() {
  game.value = null;
}

// An edit, such as an undo, ends a game: its moves were made in another world.
plan.subscribe(stopGame);

const replayed = following(
  () => game.value,
  () => true,
  (asked, abort) => play({ world: world.peek(), ...asked }, abort),
);

export const playError = replayed.error;

export const played = computed(() => {
  const last = replayed.last.value;
  return last && last.question.seed === game.value?.seed ? last.answer : null;
});

export const isOver = computed(() => Boolean(played.value?.terminated || played.value?.truncated));

export const player = computed((): Agent | null => {
  if (!played.value) return null;
  const { cell, moves } = played.value;
  const glide = moves.length ? { from: performance.now(), duration: GLIDE_MS } : undefined;
  return { cell, trail: moves, glide };
});

export function act(move: MoveName) {
  const now = game.peek();
  if (!now || isOver.peek() || !plan.peek().rules.moves.includes(move)) return;
  game.value = { ...now, actions: [...now.actions, move] };
}

/** A swipe makes the move nearest to its direction, if any lies within 45 degrees of it. */
function moveAlong(down: number, across: number): MoveName | undefined {
  const eighths = (Math.atan2(across, -down) * 4) / Math.PI;
  const miss = (move: (typeof COMPASS)[number]) =>
    Math.abs(((COMPASS.indexOf(move) - eighths + 12) % 8) - 4);
  const offered = COMPASS.filter(
    (move) => plan.peek().rules.moves.includes(move) && miss(move) <= 1,
  );
  return offered.sort((a, b) => miss(a) - miss(b))[0];
}

let swipe: [from: Spot, to: Spot] | null = null;

export const swipingPen: Pen<Spot> = {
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
    const move = moveAlong(down, across);
    if (move && Math.hypot(down, across) * cellSize.peek() >= SHORTEST_SWIPE) act(move);
  },
  cancel() {},
  hover() {},
};
