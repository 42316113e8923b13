/** The board with its layers, its legend and any notice. */

import { useComputed } from "@preact/signals";
import type { Cell } from "../../api/types";
import { Board, type BoardProps } from "../../board/Board";
import { KeyLayers } from "../../board/KeyLayers";
import { ScaleBar } from "../../board/ScaleBar";
import { scaleEnds } from "../../board/scale";
import { isSplit, ROOM_FOR } from "../../board/scene";
import { measureOf } from "../../board/speech";
import { palette } from "../../shell/theme";
import { boardName } from "../../text/words";
import { turnToCell } from "../explain/state";
import { hasTwoPolicies, isStochastic } from "../state/arrows";
import { BELIEF, stage, wordsFor } from "../state/belief";
import { chosenHeld, wantedHeld } from "../state/held";
import { frame, isRunning } from "../state/live";
import { isLayerEmpty, scene, truthScene } from "../state/scene";
import { setupError, terrain } from "../state/setup";
import { wallPen } from "../state/tools";
import { cellSize, chosenLayer, inspectedCell, layer, layers, pickedCell } from "../state/view";
import { performer } from "../state/watch";
import { ArrowChoice } from "./ArrowChoice";
import { Notice } from "./Notice";
import { SightBar } from "./SightBar";
import { Twins } from "./Twins";

/** More than these leave the legend no room, unless they close ranks. */
const ROOMY_LAYERS = 6;

function Layers() {
  return (
    <div
      class={layers.value.length > ROOMY_LAYERS ? "layers many" : "layers"}
      role="radiogroup"
      aria-label="Layer"
    >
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

const StageName = () => <span>{wordsFor(stage.value).legend}</span>;

export function Legend() {
  const heat = useComputed(() => scene.value?.heat ?? truthScene.value?.heat);
  const scale = useComputed(() => heat.value?.scale).value;
  const hasWedges = useComputed(() => !!scene.value && isSplit(scene.value, cellSize.value)).value;
  const hasArrows = useComputed(() => !!scene.value?.arrows).value;
  const hasWalk = useComputed(() => !!scene.value?.walk).value;
  const hasWrong = useComputed(
    () => !!scene.value?.wrong && cellSize.value >= ROOM_FOR.arrows,
  ).value;
  const ends = useComputed(() => {
    if (!scene.value || !heat.value) return undefined;
    const { scale, byMove } = heat.value;
    // A cell's count is the sum of its moves', and may lie beyond a scale that all of them fit.
    const isByMove = byMove && scale.quantity === "count" && isSplit(scene.value, cellSize.value);
    return scaleEnds(isByMove ? { scale, values: byMove } : heat.value).join(" ");
  }).value;
  // A policy that prefers no move has neither arrows nor a path.
  const isBare = useComputed(
    () =>
      !scene.value?.path?.length ||
      (layer.value.id !== "optimal" && frame.value?.grade?.arrows === 0),
  ).value;
  if (isLayerEmpty.value) return <div class="legend">Nothing to show</div>;
  if (!scale) return null;
  return (
    <div class="legend">
      {hasWalk ? (
        <span class="legend-walk tone-0">episode</span>
      ) : hasWedges ? (
        hasArrows && <span class="legend-choice">its choice</span>
      ) : (
        !isBare && (
          <span class="legend-path">{layer.value.id === "optimal" ? "best" : "greedy"} path</span>
        )
      )}
      {hasWrong && !hasWedges && !isBare && (
        <span class={cellSize.value >= ROOM_FOR.tiles ? "legend-wrong" : "legend-wrong ringless"}>
          wrong arrow
        </span>
      )}
      {layer.value.id === BELIEF && <StageName />}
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
  turnToCell(cell);
}

function noteCellSize(size: number) {
  cellSize.value = size;
}

export function LiveBoard(look: Partial<Pick<BoardProps, "palette" | "onPick">>) {
  if (!scene.value && setupError.value) return <div class="board" />;
  if (!scene.value) {
    return (
      <div class="board placeholder">
        <span class="spinner" /> Solving the world…
      </div>
    );
  }
  const { rows, cols } = scene.value.terrain;
  const label = `${boardName(rows, cols)}. ${layer.value.help}`;
  const board = {
    scene: scene.value,
    palette: palette.value,
    label,
    measure: measureOf(layer.value),
    isChanging: isRunning.value || Boolean(performer.value),
    origin: inspectedCell.value,
    onPick: pick,
    pen: wallPen.value,
    onCellSize: noteCellSize,
    ...look,
  };
  return truthScene.value ? <Twins {...board} truth={truthScene.value} /> : <Board {...board} />;
}

/** Not while it plays: traces empty at the end of every episode, and the note would blink. */
export function EmptyLayer() {
  if (!isLayerEmpty.value || isRunning.value) return null;
  const state = frame.value ? "It is 0 everywhere now." : "It fills once the run starts.";
  return (
    <p class="empty-layer" role="note">
      {layer.value.help}. {state}
    </p>
  );
}

export function Stage() {
  return (
    <div class="stage">
      <div class="stage-head">
        <Layers />
        <Legend />
        {isStochastic.value && hasTwoPolicies.value && <ArrowChoice />}
        <Keys />
        <SightBar />
      </div>
      <Notice />
      <LiveBoard />
      <EmptyLayer />
    </div>
  );
}
