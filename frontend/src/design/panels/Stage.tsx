/** The board with its layers and legend, and a line on what a press will do. */

import { useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import { KeyLayers } from "../../board/KeyLayers";
import { ScaleBar } from "../../board/ScaleBar";
import { SightKey } from "../../board/SightKey";
import { scaleEnds } from "../../board/scale";
import { ROOM_FOR } from "../../board/scene";
import { Radios } from "../../controls/Radios";
import { palette } from "../../shell/theme";
import { boardName } from "../../text/words";
import { BRUSHES, TOOLS } from "../catalog";
import { followsLines, placesPortals } from "../model/strokes";
import { chosenHeld, held, terrain } from "../state/answer";
import { brush, kit, tool, usesBrush } from "../state/kit";
import {
  aimedCell,
  isDrawing,
  isGrabbing,
  keyCursor,
  lift,
  moveCursor,
  nib,
  paintingPen,
  pendingPortal,
} from "../state/pen";
import { cellSize, isPlaying, player, swipingPen } from "../state/play";
import { chooseLayer, heat, isInTheDark, layer, layers, scene, showsPath } from "../state/scene";
import { isBound } from "../state/sight";

function AlikeKey() {
  if (cellSize.value < ROOM_FOR.arrows) return "Zoom in to see them";
  if (isPlaying.value) return <SightKey of="agent">like your cell</SightKey>;
  return <SightKey of="chosen">like the cell pointed at</SightKey>;
}

function Legend() {
  return (
    <div class="legend">
      {showsPath.value && (
        <span class="legend-path">best path{isBound.value && " with full sight"}</span>
      )}
      {layer.value === "alike" && <AlikeKey />}
      {heat.value && (
        <ScaleBar scale={heat.value.scale} ends={scaleEnds(heat.value)} palette={palette.value} />
      )}
    </div>
  );
}

function Keys() {
  // A new switch may push the board down, which must not happen under a stroke.
  const colors = useRef(terrain.value.keyColors);
  if (!isDrawing.value) colors.current = terrain.value.keyColors;
  if (isPlaying.value) return null;
  const choose = (mask: number) => (chosenHeld.value = mask);
  return <KeyLayers colors={colors.current} held={held.value} onChange={choose} />;
}

function hint(): string {
  if (isPlaying.value) return "Move with the arrow keys, or swipe.";
  if (pendingPortal.value) return "Now choose the cell that the portal leads to. Esc gives up.";
  if (keyCursor.value && isDrawing.value) return "The pen is down. Enter lifts it; Esc gives up.";
  if (keyCursor.value) return "Space paints. Enter puts the pen down for a longer stroke.";
  if (placesPortals(kit.value)) return "Drag from the portal to its exit, or choose each in turn.";
  if (followsLines(kit.value)) return "Drag along the lines between cells. A click toggles one.";
  return TOOLS.find(({ id }) => id === tool.value)?.help ?? "";
}

/** It names the brush, as the palette may be out of sight. */
function Hint() {
  const paints = usesBrush(tool.value) && !isPlaying.value;
  return (
    <p class="hint" aria-live="polite">
      {paints && <strong>{BRUSHES.find(({ id }) => id === brush.value.id)?.label}. </strong>}
      {hint()}
    </p>
  );
}

function LiveBoard() {
  const { rows, cols } = scene.value.terrain;
  const playing = isPlaying.value;
  const grabs = tool.value === "move" || (isGrabbing.value && tool.value !== "picker");
  return (
    <div class="easel" onFocusOut={lift} data-cursor={playing ? "none" : grabs ? "grab" : "aim"}>
      <Board
        scene={scene.value}
        palette={palette.value}
        label={`${boardName(rows, cols)}. ${playing ? "The arrow keys move you" : "Space paints"}`}
        pen={playing ? swipingPen : paintingPen}
        nib={playing ? null : nib.value}
        origin={aimedCell.value}
        followed={isInTheDark.value ? undefined : player.value?.cell}
        onPick={playing ? undefined : moveCursor}
        onCellSize={(size) => (cellSize.value = size)}
      />
    </div>
  );
}

export function Stage() {
  const radios = layers.value.map((each) => ({ ...each, title: each.help }));
  return (
    <div class="stage">
      <div class="stage-head">
        <Radios label="Layer" radios={radios} value={layer.value} onChange={chooseLayer} />
        <Keys />
        <Legend />
      </div>
      <LiveBoard />
      <Hint />
    </div>
  );
}
