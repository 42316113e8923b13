import type { Palette } from "./palette";
import { rampOf, type Scale, scaleEnds } from "./scale";

interface Props {
  scale: Scale;
  palette: Palette;
  /** The labels of its ends, if they are known better than from the scale alone. */
  ends?: string[];
}

/** The legend of a heatmap. */
export function ScaleBar({ scale, palette, ends }: Props) {
  const stops = palette.ramps[rampOf(scale)].filter((_, shade) => shade % 15 === 0);
  const background = `linear-gradient(to right, ${stops.map((paint) => paint.css)})`;
  const [low, high] = ends ?? scaleEnds({ scale, values: new Float32Array() });
  return (
    <span class="scale-bar" role="img" aria-label={`Colours run from ${low} to ${high}`}>
      {low}
      <span style={{ background }} />
      {high}
    </span>
  );
}
