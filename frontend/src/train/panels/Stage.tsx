/** The board with its layers, its legend and any notice laid over it. */
import { useComputed } from "@preact/signals";
import type { Cell } from "../../api/types";
import { Board } from "../../board/Board";
import { KeyLayers } from "../../board/KeyLayers";
import { ScaleBar } from "../../board/ScaleBar";
import { scaleEnds } from "../../board/scale";
import { ROOM_FOR } from "../../board/scene";
import { palette } from "../../shell/theme";
import { chosenHeld, wantedHeld } from "../state/held";
import { frame } from "../state/live";
import { scene } from "../state/scene";
import { setupError, terrain } from "../state/setup";
import { cellSize, chosenLayer, layer, layers, pickedCell } from "../state/view";
import { Notice } from "./Notice";

function Layers() {
  return (
    <div class="layers" role="radiogroup" aria-label="Layer">
      {layers.value.map(({ id, label, help }, index) => (
        <label key={id} title={`${help} (${index + 1})`}>
          <input
            type="radio"
            name="layer"
            checked={id === layer.value.id}
            onChange={() => {
              chosenLayer.value = id;
            }}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

function Legend() {
  const scale = useComputed(() => scene.value?.heat?.scale).value;
  const isSplit = useComputed(
    () => !!scene.value?.heat?.byMove && cellSize.value >= ROOM_FOR.tiles,
  ).value;
  const hasWrong = useComputed(
    () => !!scene.value?.wrong && cellSize.value >= ROOM_FOR.arrows,
  ).value;
  const ends = useComputed(() => scene.value?.heat && scaleEnds(scene.value.heat).join(" ")).value;
  // A policy that prefers no move has neither arrows nor a path.
  const isBare = useComputed(
    () => layer.value.id !== "optimal" && frame.value?.grade?.arrows === 0,
  ).value;
  if (!scale) return null;
  return (
    <div class="legend">
      {isSplit ? (
        <span class="legend-choice">its choice</span>
      ) : (
        !isBare && (
          <span class="legend-path">{layer.value.id === "optimal" ? "best" : "greedy"} path</span>
        )
      )}
      {hasWrong && !isSplit && !isBare && (
        <span class={cellSize.value >= ROOM_FOR.tiles ? "legend-wrong" : "legend-wrong ringless"}>
          wrong arrow
        </span>
      )}
      <ScaleBar scale={scale} ends={ends?.split(" ")} palette={palette.value} />
    </div>
  );
}

function choose(held: number | null) {
  chosenHeld.value = held;
}

function Keys() {
  const colors = terrain.value?.keyColors ?? [];
  const follows = chosenHeld.value === null;
  if (!colors.length) return null;
  return (
    <div class="stage-keys">
      <KeyLayers colors={colors} held={wantedHeld.value} onChange={choose} />
      <button
        type="button"
        class="chip"
        aria-pressed={follows}
        title="Show the layer of the keys that the agent holds"
        onClick={() => choose(follows ? wantedHeld.value : null)}
      >
        Follow the agent
      </button>
    </div>
  );
}

function pick(cell: Cell) {
  pickedCell.value = cell;
}

function noteCellSize(size: number) {
  cellSize.value = size;
}

function LiveBoard() {
  if (!scene.value && setupError.value) return <div class="board" />;
  if (!scene.value) {
    return (
      <div class="board placeholder">
        <span class="spinner" /> Solving the world…
      </div>
    );
  }
  const { rows, cols } = scene.value.terrain;
  const label = `Board of ${rows} rows and ${cols} columns. ${layer.value.help}`;
  return (
    <Board
      scene={scene.value}
      palette={palette.value}
      label={label}
      onPick={pick}
      onCellSize={noteCellSize}
    />
  );
}

export function Stage() {
  return (
    <div class="stage">
      <div class="stage-head">
        <Layers />
        <Legend />
        <Keys />
      </div>
      <Notice />
      <LiveBoard />
    </div>
  );
}
