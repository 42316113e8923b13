/** Each entry's visits or values, averaged over its seeds, on one colour scale. */
import { computed, signal } from "@preact/signals";
import type { Arm, StudyBoard } from "../../api/studies";
import type { World } from "../../api/types";
import { robustRange, scaleFor, union } from "../../board/scale";
import type { Scene } from "../../board/scene";
import { Radios } from "../../controls/Radios";
import { Boards, SharedScale } from "../panels/Boards";
import { terrainOf } from "../state/form";
import { boards, hasEpisodes, plan } from "../state/results";
import { isActive, study } from "../state/shown";

const LAYERS = [
  { id: "visits", label: "Visits", title: "Visits: how often a seed was in each cell, on average" },
  {
    id: "values",
    label: "Value",
    title: "Value: what a seed thinks each cell is worth, on average",
  },
] as const;

const chosen = signal<"visits" | "values">("visits");
const layer = computed(() =>
  hasEpisodes.value && chosen.value === "visits" ? LAYERS[0] : LAYERS[1],
);

/** A world that changes by itself is shown as the runs left it. */
function asLeft(world: World, { steps }: Arm): World {
  const change = world.changes?.findLast(({ at_step }) => steps === null || at_step < steps);
  return change ? { ...world, grid: change.grid } : world;
}

const terrains = computed(() =>
  (plan.value?.arms ?? []).map((arm) =>
    terrainOf(asLeft(plan.value?.worlds[arm.world] as World, arm)),
  ),
);

const flat = (table: (number | null)[][]) =>
  Float32Array.from(table.flat(), (each) => each ?? Number.NaN);

/** An arrow's size is the share of seeds that choose its move. Where none prefers any, there is none. */
function arrowsOf({ policy }: StudyBoard): Uint8Array {
  const isEven = (chances: (number | null)[]) =>
    chances.every((chance) => Math.abs((chance ?? 0) - (chances[0] ?? 0)) < 1e-6);
  return Uint8Array.from(
    policy
      .flat()
      .flatMap((chances) => chances.map((chance) => (isEven(chances) ? 0 : 255 * (chance ?? 0)))),
  );
}

const scenes = computed(() => {
  const found = boards.found.value?.answer ?? [];
  const { id } = layer.value;
  const tables = found.map((board) => (board.seeds && board[id] ? flat(board[id]) : undefined));
  const ranges = tables.map((table) => robustRange(table ?? []));
  // On Train's logarithmic scale for counts, every path would look equally worn.
  const scale = scaleFor(id === "visits" ? "amount" : "worth", ranges.reduce(union, null));
  return terrains.value.map((terrain, at): Scene => {
    const [board, values] = [found[at], tables[at]];
    if (!board?.seeds) return { terrain };
    const known = id === "visits" ? values : undefined;
    return { terrain, heat: values && { scale, values, known }, arrows: arrowsOf(board) };
  });
});

export function MeanBoards() {
  const panes = scenes.value.map((scene, at) => ({
    scene,
    name: plan.value?.arms[at]?.label ?? "",
  }));
  return (
    <div class="mean-boards">
      <div class="stage-head">
        <Radios
          label="Layer"
          look="small"
          radios={hasEpisodes.value ? LAYERS : LAYERS.slice(1)}
          value={layer.value.id}
          onChange={(id) => {
            chosen.value = id;
          }}
        />
        <div class="legend">
          mean of seeds
          {terrains.value.some(({ keyColors }) => keyColors.length) && ", no keys held"}{" "}
          <SharedScale scenes={scenes.value} />
        </div>
      </div>
      <Boards
        panes={panes}
        about={layer.value.title}
        measure={`Mean ${layer.value.label.toLowerCase()}`}
        isChanging={study.value !== null && isActive(study.value)}
      />
    </div>
  );
}
