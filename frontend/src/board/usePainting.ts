/** Keeps the board's two canvases in step with a scene. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewport } from "./camera";
import { drawFigures, surfaceOn } from "./draw";
import { progressOf } from "./figures";
import type { Palette } from "./palette";
import { type Ground, repaint } from "./repaint";
import type { Scene } from "./scene";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Paints at most once a screen frame, and goes on for as long as a tree grows or the agent glides. */
export function usePainting(scene: Scene, view: Viewport | null, palette: Palette) {
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Ground | null>(null);
  useLayoutEffect(() => {
    if (!view) return;
    const animate = () => {
      const now = reducedMotion.matches ? Infinity : performance.now();
      const [progress, grown] = [
        progressOf(scene.agent?.glide, now),
        progressOf(scene.tree?.growth, now),
      ];
      const surface = surfaceOn(figures.current as HTMLCanvasElement, view, palette);
      drawFigures(surface, scene, progress, grown);
      if (progress < 1 || grown < 1) request = requestAnimationFrame(animate);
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
