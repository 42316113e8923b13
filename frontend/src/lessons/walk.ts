/** Walking a lesson's world by hand. The server replays the moves, so the rules are the true ones. */
import { computed, signal } from "@preact/signals";
import { followed } from "../api/followed";
import type { World } from "../api/types";
import type { MoveName } from "../design/model/plan";
import { play } from "../design/requests";

export const walk = signal<{ world: World; seed: number; actions: MoveName[] } | null>(null);

export function startWalk({ world, seed = 0 }: { world: World; seed?: number }) {
  walk.value = { world, seed, actions: [] };
}

const replayed = followed(
  () => walk.value,
  (asked) => play(asked),
);

export const walkError = replayed.error;
export const walked = computed(() => {
  const last = replayed.last.value;
  return last && last.question.world === walk.value?.world ? last.answer : null;
});
export const isWalkOver = computed(() => !!(walked.value?.terminated || walked.value?.truncated));

export function move(action: MoveName) {
  const now = walk.value;
  if (now?.world.moves?.includes(action) && !isWalkOver.value)
    walk.value = { ...now, actions: [...now.actions, action] };
}
