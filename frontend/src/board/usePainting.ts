/** Keeps the board's two canvases in step with a scene. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewport } from "./camera";
import { drawFigures, surfaceOn } from "./draw";
import { progressOf } from "./figures";
import type { Palette } from "./palette";
import { type Ground, repaint } from "./repaint";
import type { Scene } from "./scene";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints at most once a screen frame, and goes on for as long as the agent glides. */
export function usePainting(scene: Scene, view: Viewport | null, palette: Palette) {
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Ground | null>(null);
  useLayoutEffect(() => {
    if (!view) return;
    const animate = () => {
      const progress = reducedMotion.matches ? 1 : progressOf(scene.agent, performance.now());
      drawFigures(surfaceOn(figures.current as HTMLCanvasElement, view, palette), scene, progress);
      if (progress < 1) request = requestAnimationFrame(animate);
    };
    let request = requestAnimationFrame(() => {
      const wanted = { scene, view, palette };
      repaint(ground.current as HTMLCanvasElement, wanted, drawn.current);
      drawn.current = wanted;
      animate();
    });
    return () => cancelAnimationFrame(request);
  }, [scene, view, palette]);
  return { ground, figures };
}
