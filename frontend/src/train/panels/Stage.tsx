/** The board with its layers, its legend and any notice laid over it. */
import { useComputed } from "@preact/signals";
import type { Cell } from "../../api/types";
import { Board } from "../../board/Board";
import { ScaleBar } from "../../board/ScaleBar";
import { ROOM_FOR } from "../../board/scene";
import { palette } from "../../shell/theme";
import { scene } from "../state/scene";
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
  if (!scale) return null;
  return (
    <div class="legend">
      {isSplit ? (
        <span class="legend-choice">its choice</span>
      ) : (
        <span class="legend-path">{layer.value.id === "optimal" ? "best" : "greedy"} path</span>
      )}
      {hasWrong && !isSplit && (
        <span class={cellSize.value >= ROOM_FOR.tiles ? "legend-wrong" : "legend-wrong ringless"}>
          wrong arrow
        </span>
      )}
      <ScaleBar scale={scale} palette={palette.value} />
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
      </div>
      <Notice />
      <LiveBoard />
    </div>
  );
}
