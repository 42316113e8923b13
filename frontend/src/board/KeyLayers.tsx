import { useMemo } from "preact/hooks";
import { palette } from "../shell/theme";
import { Thumbnail } from "./Thumbnail";
import { keySwatch } from "./terrain";

interface Props {
  /** The colours that have a key, in the order of their bits. */
  colors: string[];
  held: number;
  onChange(held: number): void;
}

/** The switch between key layers: a button for each key, pressed while it is held. */
export function KeyLayers({ colors, held, onChange }: Props) {
  const swatches = useMemo(() => colors.map(keySwatch), [JSON.stringify(colors)]);
  if (!colors.length) return null;
  return (
    <fieldset class="key-layers" aria-label="Keys held">
      <span aria-hidden="true">Holding</span>
      {swatches.map((swatch, at) => (
        <button
          key={colors[at]}
          type="button"
          class="chip"
          aria-pressed={Boolean(held & (1 << at))}
          title={`Show the world with or without the ${colors[at]} key`}
          onClick={() => onChange(held ^ (1 << at))}
        >
          <Thumbnail terrain={swatch} palette={palette.value} width={22} height={22} />
          <span>{colors[at]}</span>
        </button>
      ))}
    </fieldset>
  );
}
