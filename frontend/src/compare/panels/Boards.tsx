/** Boards side by side, as large as the room allows. They zoom and pan as one. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Cell } from "../../api/types";
import { Board, type BoardProps } from "../../board/Board";
import { FITTED } from "../../board/camera";
import { ScaleBar } from "../../board/ScaleBar";
import { scaleEnds } from "../../board/scale";
import type { Scene } from "../../board/scene";
import { indexOf, sameCell } from "../../board/terrain";
import { Marker } from "../../charts/looks";
import { type Box, useBox } from "../../controls/useBox";
import { palette } from "../../shell/theme";
import { precise } from "../../text/numbers";
import { cellName } from "../../text/words";

export interface Pane {
  name: string;
  scene: Scene;
  /** Stands beside the name. */
  aside?: ComponentChildren;
  /** Stands under the board. */
  foot?: ComponentChildren;
}

/** In CSS pixels: a line of text above or below a board, and the gap between two boards. */
const [LINE, GAP] = [24, 10];
/** Room for the zoom buttons. More boards than fit at this height scroll. */
const LEAST_HEIGHT = 88;
const [LEAST_WIDTH, FOOT_WIDTH] = [200, 420];

/** The number of columns that makes the cells largest, and the height of each board. */
function layoutOf({ width, height }: Box, panes: Pane[]) {
  const { rows = 1, cols = 1 } = panes[0]?.scene.terrain ?? {};
  const most = Math.min(Math.max(Math.floor(width / LEAST_WIDTH), 1), panes.length);
  const layouts = Array.from({ length: most }, (_, at) => {
    const columns = at + 1;
    const across = (width + GAP) / columns - GAP;
    // In a narrow pane, the styles give the head and the foot a second line each.
    const lines = panes[0]?.foot ? (across < FOOT_WIDTH ? 4 : 2) : 1;
    const room = (height + GAP) / Math.ceil(panes.length / columns) - GAP - LINE * lines;
    return { columns, height: Math.min(room, (across / cols) * rows) };
  });
  const best = layouts.reduce((a, b) => (b.height > a.height ? b : a));
  const tall = Math.floor(Math.max(best.height, LEAST_HEIGHT));
  // A pane is little wider than its world, so that its name and its grade stay next to it.
  const wide = Math.max((tall / rows) * cols, panes[0]?.foot ? FOOT_WIDTH : 0);
  return { "--columns": best.columns, "--board-height": `${tall}px`, "--board-width": `${wide}px` };
}

/** The legend of boards that share a scale. */
export function SharedScale({ scenes }: { scenes: Scene[] }) {
  const heats = scenes.flatMap(({ heat }) => heat ?? []);
  const ends = heats.map(scaleEnds);
  // An end is marked if any board has values beyond it, which makes its label the longer.
  const widest = (side: 0 | 1) =>
    ends.map((each) => each[side]).reduce((a, b) => (b.length > a.length ? b : a));
  return heats[0] ? (
    <ScaleBar scale={heats[0].scale} ends={[widest(0), widest(1)]} palette={palette.value} />
  ) : null;
}

interface Props extends Pick<BoardProps, "measure" | "isChanging"> {
  panes: Pane[];
  about: string;
}

export function Boards({ panes, about, ...reading }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const camera = useSignal(FITTED);
  const picked = useSignal<Cell | null>(null);

  function pick(cell: Cell) {
    picked.value = sameCell(cell, picked.value) ? null : cell;
  }

  function board({ name, scene, aside, foot }: Pane, at: number) {
    const { rows, cols } = scene.terrain;
    const cell =
      picked.value && picked.value[0] < rows && picked.value[1] < cols ? picked.value : null;
    return (
      <div key={at} class="pane">
        <div class="pane-head">
          <Marker look={at} palette={palette.value} />
          <h2 dir="auto" title={name}>
            {name}
          </h2>
          {cell && (
            <span class="pane-cell">
              {cellName(cell)}: <b>{precise(scene.heat?.values[indexOf(scene.terrain, cell)])}</b>
            </span>
          )}
          {aside && <div class="pane-aside">{aside}</div>}
        </div>
        <Board
          scene={cell ? { ...scene, selected: cell } : scene}
          palette={palette.value}
          label={`Board of ${name}. ${about}`}
          camera={camera}
          onPick={pick}
          {...reading}
        />
        {foot}
      </div>
    );
  }

  return (
    <div ref={element} class="boards scroll-cued">
      <div style={box && panes.length ? layoutOf(box, panes) : undefined}>{panes.map(board)}</div>
    </div>
  );
}
