/** Playing the draft by hand. The server replays the moves, so the rules are the true ones. */
import { computed, signal } from "@preact/signals";
import type { Agent } from "../../board/scene";
import { plan, world } from "../draft";
import type { MoveName } from "../model/plan";
import { swiping } from "../model/swiping";
import { play } from "../requests";
import { following } from "./following";

const GLIDE_MS = 180;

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

export const swipingPen = swiping(() => plan.peek().rules.moves, cellSize, act);
