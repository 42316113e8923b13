import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import type { Terrain } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { type Brush, sampleOf } from "../model/brushes";
import { planOf } from "../model/plan";
import { terrainFor } from "../model/terrain";

const SIDE = 30;

export function sampleTerrain(brush: Brush): Terrain {
  const sample = sampleOf(brush);
  // Until it is placed a portal has no exit, whose symbol it would show.
  const entry = brush.id === "portal" ? { ...sample, to: " " } : sample;
  return terrainFor(planOf({ grid: ["?"], legend: { "?": entry } }));
}

/** What a brush makes of plain floor, drawn by the board itself. */
export function Swatch({ brush }: { brush: Brush }) {
  const terrain = useMemo(() => sampleTerrain(brush), [JSON.stringify(brush)]);
  return (
    <span class={`swatch ${brush.id}`}>
      <Thumbnail terrain={terrain} palette={palette.value} width={SIDE} height={SIDE} />
    </span>
  );
}
