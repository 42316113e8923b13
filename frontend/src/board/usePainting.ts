/** Keeps the board's two canvases in step with a scene. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewport } from "./camera";
import { drawFigures, drawGround, surfaceOn } from "./draw";
import { progressOf } from "./figures";
import type { Palette } from "./palette";
import type { Scene } from "./scene";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** All that the ground depends on. Outlines are drawn above it. */
function groundOf({ selected, flagged, ...scene }: Scene, view: Viewport, palette: Palette) {
  return [view, palette, ...Object.entries(scene).flat()];
}

const sameItems = (a: unknown[], b: unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** Paints at most once a screen frame, and goes on for as long as the agent glides. */
export function usePainting(scene: Scene, view: Viewport | null, palette: Palette) {
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<unknown[]>([]);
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
      const wanted = groundOf(scene, view, palette);
      if (!sameItems(wanted, drawn.current)) drawGround(on(ground), scene);
      drawn.current = wanted;
      animate();
    });
    return () => cancelAnimationFrame(request);
  }, [scene, view, palette]);
  return { ground, figures };
}
