/** What the race's boards show, all on one colour scale. */

import { computed } from "@preact/signals";
import { answered } from "../../api/answered";
import { solve } from "../../api/client";
import type { World } from "../../api/types";
import { robustRange, type Scale, scaleFor, union } from "../../board/scale";
import type { Agent, Scene } from "../../board/scene";
import type { Terrain } from "../../board/terrain";
import { isHidden } from "../../controls/sight";
import { glideTime } from "../../train/state/scene";
import { differing } from "../../train/state/setup";
import { settingsText } from "../model/draft";
import { methodOf, terrain, terrainOf, world } from "../state/form";
import { clock, field, isRaceOnShow, layer, playing, speed, standings } from "./clock";
import { isOver, type Standing } from "./racers";

const solved = answered(
  () => (isRaceOnShow.value ? world.value : null),
  (world, abort) => solve({ world }, abort),
);
const solution = computed(() => {
  const found = solved.last.value;
  return found?.question === world.value ? found.answer : null;
});

/** Each layer's last scale. They start afresh with each race. */
const hasBegun = computed(() => clock.value > 0);
const scales = computed(() => ({
  for: [hasBegun.value, solution.value],
  last: new Map<string, Scale>(),
}));

const scale = computed(() => {
  const { id, table, quantity } = layer.value;
  const drawn = standings.value.map(({ frame }) => frame?.tables[id === "q" ? "q" : table] ?? []);
  // Starting from the true values keeps the scale still while the learned ones grow into it.
  const anchor = quantity === "worth" ? robustRange(solution.value?.tables.values ?? []) : null;
  const next = scaleFor(
    quantity,
    drawn.map(robustRange).reduce(union, anchor),
    scales.value.last.get(id),
  );
  scales.value.last.set(id, next);
  return next;
});

/** The terrains of a world that changes by itself, by era. */
const eras = computed(() => ({ for: world.value, terrains: new Map<string, Terrain>() }));

function terrainIn(era: string, now: World): Terrain {
  const { terrains } = eras.value;
  const found = terrains.get(era) ?? terrainOf(now);
  terrains.set(era, found);
  return found;
}

let seen: { steps: number; glide: Agent["glide"] } = { steps: 0, glide: undefined };

const glide = computed(() => {
  const steps = clock.value;
  const status = playing.peek() ? "running" : "paused";
  const duration = glideTime({ steps, status, speed: speed.peek() }, seen.steps);
  seen = { steps, glide: duration ? { from: performance.now(), duration } : undefined };
  return seen.glide;
});

function sceneOf(standing: Standing | undefined, first: Terrain): Scene {
  if (!standing?.frame) return { terrain: first };
  const { frame, run } = standing;
  const { tables, path, held, agent, moves } = frame;
  const { id, table } = layer.value;
  const values = tables[table];
  return {
    terrain: run.present ? terrainIn(run.era, run.present.world) : first,
    heat: values && {
      scale: scale.value,
      values,
      byMove: id === "q" ? tables.q : undefined,
      known: (id !== "visits" && tables.searches) || tables.visits,
    },
    ...{
      path,
      held,
      arrows: tables.arrows,
      wrong: isHidden(world.value) ? undefined : tables.wrong,
    },
    // Where a finished run happened to stop means nothing, and would hide a number.
    agent: agent && !isOver(standing) ? { cell: agent, trail: moves, glide: glide.value } : null,
  };
}

export const scenes = computed(() => {
  const first = terrain.value;
  return first ? field.value.map((_, at) => sceneOf(standings.value[at], first)) : [];
});

/** Racers of the same algorithm are told apart by their settings. */
export const names = computed(() =>
  field.value.map((entry, at) => {
    const name = methodOf(entry)?.name ?? entry.algorithm;
    const rival = field.value.find(
      (other, place) => place !== at && other.algorithm === entry.algorithm,
    );
    const apart = rival && settingsText(differing(entry.params, rival.params), methodOf(entry));
    return entry.label ?? (apart ? `${name}, ${apart}` : name);
  }),
);
