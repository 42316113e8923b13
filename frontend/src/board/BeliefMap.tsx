import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/packet";
import { beliefImage } from "./belief";
import type { Palette } from "./palette";
import type { Terrain } from "./terrain";

interface Props {
  terrain: Terrain;
  chances: Table;
  palette: Palette;
}

/** A small picture of a belief. Whatever it stands beside must name it. */
export function BeliefMap({ terrain, chances, palette }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(beliefImage(terrain, chances, palette), 0, 0);
  }, [terrain, chances, palette]);
  return <canvas ref={canvas} class="belief-map" width={terrain.cols} height={terrain.rows} />;
}
