/** A network's hidden layers: a box for the width of each. */
import { useId } from "preact/hooks";
import { type FieldProps, NumberBox } from "./fields";
import { IconButton } from "./Icon";

const MOST_LAYERS = 4;
const FIRST_WIDTH = 64;

export function WidthsField({ label, help, value, onChange }: FieldProps<number[]>) {
  const id = useId();
  return (
    <fieldset class="field widths" aria-labelledby={id}>
      <div class="field-row">
        <span id={id}>{label}</span>
        <IconButton
          icon="minus"
          label="Remove a layer"
          disabled={value.length < 2}
          onClick={() => onChange(value.slice(0, -1))}
        />
        <IconButton
          icon="plus"
          label="Add a layer"
          disabled={value.length >= MOST_LAYERS}
          onClick={() => onChange([...value, value.at(-1) ?? FIRST_WIDTH])}
        />
      </div>
      <div class="widths-row">
        {value.map((width, at) => (
          <label key={at} for={`${id}-${at}`}>
            <span class="unseen">Width of layer {at + 1}</span>
            <NumberBox
              id={`${id}-${at}`}
              value={width}
              integer
              onChange={(next) => onChange(value.with(at, next))}
            />
          </label>
        ))}
      </div>
      <p class="help">{help}</p>
    </fieldset>
  );
}
