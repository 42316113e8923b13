import { clamp } from "../../board/camera";
import { NumberField } from "../../controls/fields";
import { MAX_SIDE } from "../model/plan";
import type { Size } from "../model/shapes";

interface Props {
  size: Size;
  least?: number;
  onChange(size: Size): void;
}

export function SizeFields({ size: { rows, cols }, least = 1, onChange }: Props) {
  const change = (side: keyof Size) => (value: number) =>
    onChange({ rows, cols, [side]: clamp(Math.round(value), least, MAX_SIDE) });
  return (
    <div class="size-fields" title={`From ${least} to ${MAX_SIDE}`}>
      <NumberField label="Rows" integer value={rows} onChange={change("rows")} />
      <NumberField label="Columns" integer value={cols} onChange={change("cols")} />
    </div>
  );
}
