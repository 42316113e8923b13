/** A line over the board on what the agent sees, and what that means for the layer on show. */
import { computed } from "@preact/signals";
import { SightKey } from "../../board/SightKey";
import { ROOM_FOR } from "../../board/scene";
import { sensingWords } from "../../board/signs";
import { percent } from "../../text/numbers";
import { spaced } from "../../text/words";
import { isFed, isRunning, readout } from "../state/live";
import { scene } from "../state/scene";
import { sensing } from "../state/sensing";
import { hasAgent, terrain } from "../state/setup";
import {
  isBound,
  isEstimated,
  isPurblind,
  remembers,
  seesNothing,
  showsSight,
} from "../state/sight";
import { cellSize, layer, pickedCell } from "../state/view";

const marksAgent = computed(() => Boolean(scene.value?.sight?.marksAgent));
const isLegible = computed(() => {
  const agent = scene.value?.agent;
  return Boolean(agent && (agent.glide || !isRunning.value));
});

/** With no sight and no memory, one cell's chances are every cell's. */
function Chances() {
  const chances = readout.value?.cell?.behavior;
  if (!chances) return "It sees nothing.";
  const parts = terrain.value?.moves.map((move, at) => `${spaced(move)} ${percent(chances[at])}`);
  return (
    <>
      It sees nothing, so everywhere it picks <b class="chances">{parts?.join(" · ")}</b>
    </>
  );
}

function Words() {
  if (layer.value.id === "optimal") return "This takes full sight, so it is an upper bound.";
  if (isFed.value) return "This table goes by the cell, which an agent here cannot see.";
  if (!isPurblind.value) return "A sweeping planner sees the cell, even in this world.";
  if (seesNothing.value && hasAgent.value && !isEstimated.value) return <Chances />;
  const now = isLegible.value ? sensing.value : undefined;
  if (now !== undefined) return `It sees ${sensingWords(now)}.`;
  if (remembers.value) return "With memory, a cell only pictures its latest 8 visits.";
  return seesNothing.value ? "It sees nothing." : "It sees only which of its sides are blocked.";
}

function Keys() {
  if (cellSize.value < ROOM_FOR.arrows) return "Zoom in for look-alikes";
  return (
    <>
      {marksAgent.value && <SightKey of="agent">like its cell</SightKey>}
      {pickedCell.value && <SightKey of="chosen">like your pick</SightKey>}
      {!marksAgent.value && !pickedCell.value && "Choose a cell for its look-alikes"}
    </>
  );
}

export function SightBar() {
  if (!isBound.value) return null;
  const toggle = () => {
    showsSight.value = !showsSight.value;
  };
  return (
    <div class="sight-bar">
      <p>
        <Words />
      </p>
      {isPurblind.value && (
        <div class="legend">
          {showsSight.value && <Keys />}
          <button
            type="button"
            class="chip"
            aria-pressed={showsSight.value}
            title="Draw its sensors, and mark the cells that look alike"
            onClick={toggle}
          >
            Show sight
          </button>
        </div>
      )}
    </div>
  );
}
