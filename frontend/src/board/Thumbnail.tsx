import { useLayoutEffect, useRef } from "preact/hooks";
import { FITTED, viewportOf } from "./camera";
import { drawGround, surfaceOn } from "./draw";
import type { Palette } from "./palette";
import type { Scene } from "./scene";

interface Props extends Pick<Scene, "terrain" | "held" | "heat" | "arrows"> {
  palette: Palette;
  width: number;
  height: number;
}

/** A still picture of a world. Whatever it stands beside must name it. */
export function Thumbnail({ terrain, palette, width, height, held, heat, arrows }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { rows, cols } = terrain;
    const view = viewportOf({ rows, cols, width, height, ratio: devicePixelRatio }, FITTED);
    drawGround(surfaceOn(canvas.current as HTMLCanvasElement, view, palette), {
      terrain,
      held,
      heat,
      arrows,
    });
  }, [terrain, palette, width, height, held, heat, arrows]);
  const size = { width: `${width}px`, height: `${height}px` };
  return <canvas ref={canvas} class="thumbnail" style={size} />;
}
