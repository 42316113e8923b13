/** Several yes-or-no settings in the room of one. They share a line of help. */
import { useSignal } from "@preact/signals";
import type { FieldProps } from "./fields";
import { Icon } from "./Icon";

export function Switches({ switches }: { switches: FieldProps<boolean>[] }) {
  const explained = useSignal(0);
  const { label, help } = switches[explained.value] ?? {};
  return (
    <fieldset class="field switches" aria-label="Switches">
      <div>
        {switches.map(({ label, help, value, onChange }, at) => {
          const explain = () => {
            explained.value = at;
          };
          return (
            <label key={label} onPointerEnter={explain} onFocusIn={explain}>
              <input
                type="checkbox"
                aria-description={help}
                checked={value}
                onChange={() => onChange(!value)}
              />
              <Icon name={value ? "check" : "plus"} />
              {label}
            </label>
          );
        })}
      </div>
      <p class="help">
        <b>{label}.</b> {help}
      </p>
    </fieldset>
  );
}
