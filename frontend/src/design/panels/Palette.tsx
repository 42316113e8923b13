/** The brushes, and the settings of the one in hand. */
import { pieceAt } from "../../board/terrain";
import { CheckField, NumberField } from "../../controls/fields";
import { Radios } from "../../controls/Radios";
import { describePiece } from "../../text/words";
import { BRUSHES, titleOf } from "../catalog";
import { followsLines, placesPortals } from "../model/strokes";
import {
  brush,
  brushOf,
  hasCopy,
  kit,
  setWidth,
  solid,
  takeBrush,
  tool,
  usesBrush,
  width,
} from "../state/kit";
import { BrushSettings } from "./BrushSettings";
import { Swatch, sampleTerrain } from "./Swatch";

const WIDTHS = { low: 1, high: 21, integer: true };

function ToolSettings() {
  if (placesPortals(kit.value) || (brush.value.id === "fence" && usesBrush(tool.value)))
    return null;
  if (tool.value === "rectangle") {
    return <CheckField label="Solid" value={solid.value} onChange={(on) => (solid.value = on)} />;
  }
  if (!["brush", "line", "eraser"].includes(tool.value) || followsLines(kit.value)) return null;
  return (
    <NumberField label="Brush size" integer span={WIDTHS} value={width.value} onChange={setWidth} />
  );
}

function helpFor(): string | null | undefined {
  if (brush.value.id === "copy") return describePiece(pieceAt(sampleTerrain(brush.value), 0));
  return BRUSHES.find(({ id }) => id === brush.value.id)?.help;
}

export function Palette() {
  const radios = BRUSHES.filter(({ id }) => id !== "copy" || hasCopy.value).map((offer) => ({
    ...offer,
    title: titleOf(offer),
    face: (
      <>
        <Swatch brush={brushOf(offer.id)} />
        {offer.label}
      </>
    ),
  }));
  const paints = usesBrush(tool.value);
  return (
    <section class="panel">
      <Radios
        label="Tile"
        look="swatches"
        radios={radios}
        value={paints ? brush.value.id : null}
        onChange={(id) => takeBrush(brushOf(id))}
      />
      {paints && <p class="about">{helpFor()}</p>}
      {paints && <BrushSettings key={brush.value.id} />}
      <ToolSettings />
    </section>
  );
}
