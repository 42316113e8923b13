/** The part of the scene that shows what the agent sees. */
import { computed } from "@preact/signals";
import type { Agent, Sight } from "../../board/scene";
import { type Sensing, sensingOf } from "../../board/signs";
import { indexOf } from "../../board/terrain";
import { shownSolution } from "./exact";
import { frame, isRunning } from "./live";
import { terrain, world } from "./setup";
import { isPurblind, seesNothing, showsSight } from "./sight";
import { pickedCell } from "./view";
import { performer } from "./watch";

const isShown = computed(() => isPurblind.value && showsSight.value);

/** Shut doors read as walls, so signs belong to one set of keys. */
function signsWith(held: number | undefined) {
  const exact = shownSolution.value;
  return exact?.held === held ? exact?.tables.signs : undefined;
}

/** Undefined where it is not known: a watched episode's noise is not sent. */
export const sensing = computed((): Sensing | undefined => {
  if (!isShown.value) return undefined;
  if (seesNothing.value) return null;
  const [now, actor, ground] = [frame.value, performer.value, terrain.value];
  const [cell, held] = actor ? [actor.cell, actor.held] : [now?.agent, now?.agent_held];
  if (!cell || !ground) return undefined;
  const sign = signsWith(held)?.[indexOf(ground, cell)];
  const isNoisy = Boolean(world.value?.sensor_noise);
  const reading = actor ? (isNoisy ? undefined : sign) : now?.reading;
  return reading == null ? undefined : sensingOf(reading, isNoisy ? sign : reading);
});

export function sightOf(agent: Agent | null, held: number): Sight | undefined {
  const signs = isShown.value && signsWith(held);
  if (!signs) return undefined;
  // Marks that followed an agent too fast to see would only flicker.
  const isBlurred = isRunning.value && !agent?.glide && !seesNothing.value;
  const marksAgent = Boolean(agent && !agent.isElsewhere && !isBlurred);
  return { signs, chosen: pickedCell.value, marksAgent };
}
