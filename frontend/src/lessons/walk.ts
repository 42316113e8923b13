/** Walking a lesson's world by hand. The server replays the moves, so the rules are the true ones. */
import { computed, signal } from "@preact/signals";
import { followed } from "../api/followed";
import type { World } from "../api/types";
import { type Sensing, sensingOf } from "../board/signs";
import { isHidden } from "../controls/sight";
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

/** Under partial sight the student knows no more than an agent would, until the episode ends. */
export const isInTheDark = computed(() => isHidden(walk.value?.world) && !isWalkOver.value);

export const sensing = computed((): Sensing | undefined => {
  const reading = walked.value?.reading;
  if (walk.value?.world.observation === "none") return null;
  return reading == null ? undefined : sensingOf(reading);
});

export function move(action: MoveName) {
  const now = walk.value;
  if (now?.world.moves?.includes(action) && !isWalkOver.value)
    walk.value = { ...now, actions: [...now.actions, action] };
}
