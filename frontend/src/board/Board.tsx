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
import { type Asking, Reading } from "./Reading";
import { ROOM_FOR, type Scene } from "./scene";
import { directionOf, sameCell } from "./terrain";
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
  /** Names the numbers that colour the cells, if they are not values. */
  measure?: string;
  /** The scene changes by itself, and a screen reader must not be told of every change. */
  isChanging?: boolean;
  /** Without it, keys move a cursor of the board's own, for as long as it has the focus. */
  onPick?(cell: Cell): void;
  /** Tells the side of a cell in CSS pixels, so that what would not show need not be fetched. */
  onCellSize?(size: number): void;
  /** Makes the board one to draw on. */
  pen?: Pen<Spot>;
  /** Outlines what a press would cover. */
  nib?: Area | null;
  /** Where arrow keys set off from while no cell is selected. */
  origin?: Cell | null;
  /** Where the player is, whom the arrow keys move. The view follows that cell. */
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

function neighbour({ rows, cols }: Viewport, [row, col]: Cell, side: string, stride: number): Cell {
  const [dx, dy] = directionOf(side);
  return [clamp(row + dy * stride, 0, rows - 1), clamp(col + dx * stride, 0, cols - 1)];
}

export function Board(props: BoardProps) {
  const { palette, label, measure, isChanging, onPick, onCellSize, pen, nib, origin, followed } =
    props;
  const cursor = useSignal<Cell | null>(null);
  const asking = useSignal<Asking | null>(null);
  const scene = useMemo(
    () => (cursor.value ? { ...props.scene, selected: cursor.value } : props.scene),
    [props.scene, cursor.value],
  );
  const { rows, cols, starts } = scene.terrain;
  const wanted = scene.selected ?? followed ?? origin ?? starts[0];
  const here: Cell = wanted && wanted[0] < rows && wanted[1] < cols ? wanted : [0, 0];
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
    if (cell && !latest.current.pen) latest.current.onPick?.(cell);
  }

  function currentPen(): Pen<Point> | null {
    const { view, pen } = latest.current;
    if (!view || !pen) return null;
    // The wheel may zoom in the middle of a stroke.
    return inPixels(pen, (point) => spotAt(latest.current.view ?? view, point));
  }

  function step(side: string, stride = 1) {
    if (!view) return;
    const cell = neighbour(view, here, side, stride);
    camera.value = revealing(view, camera.value, cell);
    asking.value = { isAtEdge: sameCell(cell, here) };
    if (!onPick) cursor.value = cell;
    else if (!sameCell(cell, scene.selected)) onPick(cell);
  }

  function leave() {
    asking.value = cursor.value = null;
  }

  function onKeyDown(event: KeyboardEvent) {
    const factor = ZOOM_KEYS[event.key];
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!view || isTaken) return;
    if (factor !== undefined) zoom(factor);
    else if (event.key === "Enter") asking.value = {};
    else if (event.key.startsWith("Arrow"))
      step(event.key.toLowerCase(), event.shiftKey && !followed ? 10 : 1);
    else return;
    event.preventDefault();
  }

  useLayoutEffect(() => {
    const takesWheel = () => latest.current.needsZoom;
    const gestures = { tap, pan, zoom, takesWheel, pen: currentPen };
    return listenForGestures(element.current as HTMLElement, gestures);
  }, []);
  useLayoutEffect(() => {
    camera.value = FITTED;
    cursor.value = null;
  }, [rows, cols]);
  useLayoutEffect(() => {
    cursor.value = null;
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
        aria-label={`${label}. ${followed ? "Shift and arrows" : "Arrow keys"} choose a cell; plus and minus zoom.`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={() => (asking.value = {})}
        onBlur={leave}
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
      <Reading
        {...{ scene, measure, isChanging }}
        cell={asking.value || followed ? here : undefined}
        asking={asking.value}
        lacksArrows={Boolean(scene.heat && !scene.arrows && view && view.size < ROOM_FOR.arrows)}
        onStep={step}
      />
    </div>
  );
}
