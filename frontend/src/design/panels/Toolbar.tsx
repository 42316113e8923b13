import { Icon } from "../../controls/Icon";
import { Radios } from "../../controls/Radios";
import { trainOn } from "../../shell/navigation";
import { TOOLS, titleOf } from "../catalog";
import { canRedo, canUndo, lend, redo, undo } from "../draft";
import type { Tool } from "../model/strokes";
import { tool } from "../state/kit";
import { isPlaying, startGame, stopGame } from "../state/play";
import { ToolButton, ToolIcon } from "./ToolIcon";

const RADIOS = TOOLS.map((offer) => ({
  ...offer,
  title: titleOf(offer),
  face: <ToolIcon name={offer.id} />,
}));

function takeTool(id: Tool) {
  stopGame();
  tool.value = id;
}

export function Toolbar() {
  const playing = isPlaying.value;
  return (
    <div class="toolbar">
      <div class="kit">
        <Radios
          label="Tool"
          look="tools"
          radios={RADIOS}
          value={playing ? null : tool.value}
          onChange={takeTool}
        />
        <div class="time-travel">
          <ToolButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <ToolButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        </div>
      </div>
      <div class="ways-on">
        <button type="button" class="button with-icon" onClick={playing ? stopGame : startGame}>
          <ToolIcon name={playing ? "brush" : "game"} />
          {playing ? "Edit" : "Play it"}
        </button>
        <button type="button" class="button primary with-icon" onClick={() => trainOn(lend())}>
          Train on it <Icon name="arrow" />
        </button>
      </div>
    </div>
  );
}
