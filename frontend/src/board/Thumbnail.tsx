import { useLayoutEffect, useRef } from "preact/hooks";
import { FITTED, viewportOf } from "./camera";
import { drawGround, surfaceOn } from "./draw";
import type { Palette } from "./palette";
import type { Terrain } from "./terrain";

interface Props {
  terrain: Terrain;
  palette: Palette;
  width: number;
  height: number;
  held?: number;
}

/** A still picture of a world. Whatever it stands beside must name it. */
export function Thumbnail({ terrain, palette, width, height, held }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { rows, cols } = terrain;
    const view = viewportOf({ rows, cols, width, height, ratio: devicePixelRatio }, FITTED);
    drawGround(surfaceOn(canvas.current as HTMLCanvasElement, view, palette), { terrain, held });
  }, [terrain, palette, width, height, held]);
  const size = { width: `${width}px`, height: `${height}px` };
  return <canvas ref={canvas} class="thumbnail" style={size} />;
}
