import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Radio<Id> {
  id: Id;
  /** Its name, which it shows unless it has a `face`. */
  label: string;
  title?: string;
  face?: ComponentChildren;
}

interface Props<Id> {
  label: string;
  /** A class beside `layers`, for another look. */
  look?: string;
  radios: readonly Radio<Id>[];
  value: Id | null;
  onChange(id: Id): void;
}

/** One choice among a few, all in sight. */
export function Radios<Id extends string>({
  label,
  look = "",
  radios,
  value,
  onChange,
}: Props<Id>) {
  const name = useId();
  return (
    <div class={`layers ${look}`} role="radiogroup" aria-label={label}>
      {radios.map(({ id, label, title, face }) => (
        <label key={id} title={title}>
          <input
            type="radio"
            name={name}
            aria-label={label}
            checked={id === value}
            onChange={() => onChange(id)}
          />
          {face ?? label}
        </label>
      ))}
    </div>
  );
}
