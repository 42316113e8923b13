/** The interactive board: any scene, with zoom and pan, and cells picked by pointer or keys. */
import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Cell } from "../api/types";
import { IconButton } from "../controls/Icon";
import { useBox } from "../controls/useBox";
import {
  type Camera,
  cellAt,
  clamp,
  FITTED,
  type Point,
  panned,
  revealing,
  type Spot,
  spotAt,
  type Viewport,
  viewportOf,
  zoomed,
} from "./camera";
import { listenForGestures, type Pen } from "./gestures";
import type { Palette } from "./palette";
import { ROOM_FOR, type Scene } from "./scene";
import { directionOf } from "./terrain";
import { usePainting } from "./usePainting";

/** A rectangle of cells. With no rows or no columns it is a line between cells. */
export interface Area {
  row: number;
  col: number;
  rows: number;
  cols: number;
}

export interface BoardProps {
  scene: Scene;
  palette: Palette;
  label: string;
  onPick(cell: Cell): void;
  /** Tells the side of a cell in CSS pixels, so that what would not show need not be fetched. */
  onCellSize?(size: number): void;
  /** Makes the board one to draw on. */
  pen?: Pen<Spot>;
  /** Outlines what a press would cover. */
  nib?: Area | null;
  /** Where arrow keys set off from while no cell is selected. */
  origin?: Cell | null;
  /** A cell that the view follows. */
  followed?: Cell;
  /** Boards that are given the same camera zoom and pan together. */
  camera?: Signal<Camera>;
}

const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};

function inPixels(pen: Pen<Spot>, spotOf: (point: Point) => Spot): Pen<Point> {
  return {
    ...pen,
    down: (at, erases) => pen.down(spotOf(at), erases),
    move: (through) => pen.move(through.map(spotOf)),
    hover: (at) => pen.hover(at && spotOf(at)),
  };
}

/** An element of its own, so that following the pointer repaints no canvas. */
function Nib({ view: { left, top, size }, area }: { view: Viewport; area: Area }) {
  const [width, height] = [`${area.cols * size}px`, `${area.rows * size}px`];
  const translate = `${left + area.col * size}px ${top + area.row * size}px`;
  return <div class="board-nib" style={{ width, height, translate }} />;
}

function neighbour({ rows, cols }: Viewport, [row, col]: Cell, event: KeyboardEvent): Cell {
  const [dx, dy] = directionOf(event.key.toLowerCase());
  const stride = event.shiftKey ? 10 : 1;
  return [clamp(row + dy * stride, 0, rows - 1), clamp(col + dx * stride, 0, cols - 1)];
}

export function Board(props: BoardProps) {
  const { scene, palette, label, onPick, onCellSize, pen, nib, origin, followed } = props;
  const { rows, cols, starts } = scene.terrain;
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const ownCamera = useSignal(FITTED);
  const camera = props.camera ?? ownCamera;
  const view = useMemo(
    () => box && viewportOf({ ...box, rows, cols, magnify: palette.magnify }, camera.value),
    [box, rows, cols, palette.magnify, camera.value],
  );
  const { ground, figures } = usePainting(scene, view, palette);
  const isZoomed = camera.value.zoom > 1;
  const needsZoom = isZoomed || (view !== null && view.size < ROOM_FOR.numbers);

  // Listeners outlive renders: taking them down would drop a drag halfway.
  const latest = useRef({ view, needsZoom, onPick, pen });
  latest.current = { view, needsZoom, onPick, pen };

  function zoom(factor: number, at?: Point) {
    const { view } = latest.current;
    if (!view) return;
    camera.value = zoomed(view, camera.value, factor, at ?? [view.width / 2, view.height / 2]);
  }

  function pan(by: Point) {
    if (latest.current.view) camera.value = panned(latest.current.view, camera.value, by);
  }

  function tap(at: Point) {
    const cell = latest.current.view && cellAt(latest.current.view, at);
    if (cell && !latest.current.pen) latest.current.onPick(cell);
  }

  function currentPen(): Pen<Point> | null {
    const { view, pen } = latest.current;
    if (!view || !pen) return null;
    // The wheel may zoom in the middle of a stroke.
    return inPixels(pen, (point) => spotAt(latest.current.view ?? view, point));
  }

  function onKeyDown(event: KeyboardEvent) {
    const factor = ZOOM_KEYS[event.key];
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!view || isTaken) return;
    if (factor !== undefined) zoom(factor);
    else if (event.key.startsWith("Arrow")) {
      const cell = neighbour(view, scene.selected ?? origin ?? starts[0] ?? [0, 0], event);
      camera.value = revealing(view, camera.value, cell);
      onPick(cell);
    } else return;
    event.preventDefault();
  }

  useLayoutEffect(() => {
    const takesWheel = () => latest.current.needsZoom;
    const gestures = { tap, pan, zoom, takesWheel, pen: currentPen };
    return listenForGestures(element.current as HTMLElement, gestures);
  }, []);
  useLayoutEffect(() => {
    camera.value = FITTED;
  }, [rows, cols]);
  useLayoutEffect(() => {
    if (view && followed && isZoomed) camera.value = revealing(view, camera.value, followed);
  }, [followed]);
  useEffect(() => {
    if (view) onCellSize?.(view.size);
  }, [view?.size]);

  return (
    <div class="board" style={{ "--shape": cols / rows }}>
      <div
        ref={element}
        class={isZoomed ? "board-surface zoomed" : "board-surface"}
        role="application"
        aria-label={`${label}. Arrow keys choose a cell; plus and minus zoom.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <canvas ref={ground} />
        <canvas ref={figures} />
        {view && nib && <Nib view={view} area={nib} />}
      </div>
      {needsZoom && (
        <div class="board-zoom">
          <IconButton icon="plus" label="Zoom in" onClick={() => zoom(ZOOM_STEP)} />
          <IconButton icon="minus" label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton icon="fit" label="Show the whole world" onClick={() => zoom(0)} />
        </div>
      )}
    </div>
  );
}
