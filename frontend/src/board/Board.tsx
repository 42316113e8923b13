/** The interactive board: any scene, with zoom and pan, and cells picked by pointer or keys. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Cell } from "../api/types";
import { IconButton } from "../controls/Icon";
import { useBox } from "../controls/useBox";
import {
  cellAt,
  clamp,
  FITTED,
  type Point,
  panned,
  revealing,
  type Viewport,
  viewportOf,
  zoomed,
} from "./camera";
import { drawFigures, drawGround, surfaceOn } from "./draw";
import { progressOf } from "./figures";
import { listenForGestures } from "./gestures";
import type { Palette } from "./palette";
import { ROOM_FOR, type Scene } from "./scene";
import { directionOf } from "./terrain";

interface Props {
  scene: Scene;
  palette: Palette;
  label: string;
  onPick(cell: Cell): void;
  /** Tells the side of a cell in CSS pixels, so that what would not show need not be fetched. */
  onCellSize?(size: number): void;
}

const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 0,
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints at most once a screen frame, and goes on for as long as the agent glides. */
function usePainting(scene: Scene, view: Viewport | null, palette: Palette) {
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!view) return;
    const on = (canvas: typeof ground) =>
      surfaceOn(canvas.current as HTMLCanvasElement, view, palette);
    function animate() {
      const progress = reducedMotion.matches ? 1 : progressOf(scene.agent, performance.now());
      drawFigures(on(figures), scene, progress);
      if (progress < 1) request = requestAnimationFrame(animate);
    }
    let request = requestAnimationFrame(() => {
      drawGround(on(ground), scene);
      animate();
    });
    return () => cancelAnimationFrame(request);
  }, [scene, view, palette]);
  return { ground, figures };
}

function neighbour({ rows, cols }: Viewport, [row, col]: Cell, event: KeyboardEvent): Cell {
  const [dx, dy] = directionOf(event.key.toLowerCase());
  const stride = event.shiftKey ? 10 : 1;
  return [clamp(row + dy * stride, 0, rows - 1), clamp(col + dx * stride, 0, cols - 1)];
}

export function Board({ scene, palette, label, onPick, onCellSize }: Props) {
  const { rows, cols, starts } = scene.terrain;
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const camera = useSignal(FITTED);
  const view = useMemo(
    () => box && viewportOf({ ...box, rows, cols }, camera.value),
    [box, rows, cols, camera.value],
  );
  const { ground, figures } = usePainting(scene, view, palette);
  const isZoomed = camera.value.zoom > 1;
  const needsZoom = isZoomed || (view !== null && view.size < ROOM_FOR.numbers);

  // Listeners outlive renders: taking them down would drop a drag halfway.
  const latest = useRef({ view, needsZoom, onPick });
  latest.current = { view, needsZoom, onPick };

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
    if (cell) latest.current.onPick(cell);
  }

  function onKeyDown(event: KeyboardEvent) {
    const factor = ZOOM_KEYS[event.key];
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    if (factor !== undefined) zoom(factor);
    else if (event.key.startsWith("Arrow")) {
      const cell = neighbour(view, scene.selected ?? starts[0] ?? [0, 0], event);
      camera.value = revealing(view, camera.value, cell);
      onPick(cell);
    } else return;
    event.preventDefault();
  }

  useLayoutEffect(() => {
    const takesWheel = () => latest.current.needsZoom;
    return listenForGestures(element.current as HTMLElement, { tap, pan, zoom, takesWheel });
  }, []);
  useLayoutEffect(() => {
    camera.value = FITTED;
  }, [rows, cols]);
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
