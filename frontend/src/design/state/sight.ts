/** What the draft looks like to an agent with partial sight. */
import { computed } from "@preact/signals";
import type { Scene } from "../../board/scene";
import { type Sensing, sensingOf } from "../../board/signs";
import { indexOf } from "../../board/terrain";
import { isHidden } from "../../controls/sight";
import { plan } from "../draft";
import { planOf } from "../model/plan";
import { terrainFor } from "../model/terrain";
import { solution, terrain } from "./answer";
import { isOver, played } from "./play";

export const isBound = computed(() => isHidden(plan.value.rules));
export const signs = computed(() => (isBound.value ? solution.value?.tables.signs : undefined));

/** What the player's sensors say. */
export const sensing = computed((): Sensing | undefined => {
  const game = played.value;
  if (game?.reading == null || isOver.value) return undefined;
  const { observation, sensor_noise } = plan.value.rules;
  if (observation === "none") return null;
  const isKnown = sensor_noise && solution.value?.held === game.held;
  const truth = isKnown ? signs.value?.[indexOf(terrain.value, game.cell)] : undefined;
  return sensingOf(game.reading, truth);
});

const NOWHERE = terrainFor(planOf({ grid: ["."] }));

/** The player's reading, with no word on whether it is right. */
export const bareSensing = computed(() => sensing.value && sensingOf(sensing.value.reading));

/** All that an agent has to go by. */
export const viewWith = (sensed: Sensing | undefined): Scene => ({
  terrain: NOWHERE,
  agent: { cell: [0, 0], trail: [], sensing: sensed },
});

export const agentsView = computed(() => viewWith(bareSensing.value));
