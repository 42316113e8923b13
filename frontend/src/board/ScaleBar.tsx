import { brief } from "../text/numbers";
import type { Palette } from "./palette";
import { rampOf, type Scale } from "./scale";

/** The legend of a heatmap. */
export function ScaleBar({ scale, palette }: { scale: Scale; palette: Palette }) {
  const stops = palette.ramps[rampOf(scale)].filter((_, shade) => shade % 15 === 0);
  const background = `linear-gradient(to right, ${stops.map((paint) => paint.css)})`;
  const [low, high] = [brief(scale.low), brief(scale.high)];
  return (
    <span class="scale-bar" role="img" aria-label={`Colours run from ${low} to ${high}`}>
      {low}
      <span style={{ background }} />
      {scale.quantity === "error" ? `±${high}` : high}
    </span>
  );
}
