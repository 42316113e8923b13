/** Labelled inputs. They hold no state: each shows a value and reports a new one. */
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { NOTCHES, notchOf, type Span, valueAtNotch } from "./track";

export interface FieldProps<Value> {
  label: string;
  symbol?: string | null;
  help?: string;
  value: Value;
  onChange(value: Value): void;
}

interface RowProps extends Pick<FieldProps<unknown>, "label" | "symbol" | "help"> {
  /** The id of the control that the label names. */
  id: string;
  children: ComponentChildren;
  below?: ComponentChildren;
}

export function Field({ id, label, symbol, help, children, below }: RowProps) {
  return (
    <div class="field">
      <div class="field-row">
        <label for={id}>
          {label} {symbol && <var>{symbol}</var>}
        </label>
        {children}
      </div>
      {below}
      {help && <p class="help">{help}</p>}
    </div>
  );
}

interface NumberBoxProps {
  id: string;
  value: number | null | undefined;
  placeholder?: string;
  integer?: boolean;
  onChange(value: number): void;
  /** If given, the box may be left empty. */
  onClear?(): void;
  /** Typing the very value that it shows counts as a change too. */
  takesSame?: boolean;
}

/** Limits are the server's to judge, so that they are written once. */
export function NumberBox(props: NumberBoxProps) {
  const { id, value, placeholder, integer, takesSame, onChange, onClear } = props;
  const wasTyped = useRef(false);
  const shown = value == null ? "" : String(integer ? value : Number(value.toPrecision(6)));
  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = input.valueAsNumber;
    wasTyped.current = false;
    // What was typed may be brought within limits, back to the value that it had.
    input.value = shown;
    if (Number.isFinite(typed)) onChange(typed);
    else onClear?.();
  }
  // A browser reports no change if the text ends up as it was.
  function commitSame(event: { currentTarget: HTMLInputElement }) {
    if (takesSame && wasTyped.current) commit(event);
  }
  // Written only when the value changes, so that a redraw never undoes typing.
  return (
    <input
      id={id}
      ref={(input) => {
        if (input && input.dataset.shown !== shown) input.value = input.dataset.shown = shown;
      }}
      type="number"
      class="number-box"
      step={integer ? 1 : "any"}
      placeholder={placeholder}
      onInput={() => {
        wasTyped.current = true;
      }}
      onChange={commit}
      onKeyUp={(event) => event.key === "Enter" && commitSame(event)}
      onBlur={commitSame}
    />
  );
}

interface SliderProps {
  label: string;
  notch: number;
  notches: number;
  text: string;
  disabled?: boolean;
  onSlide(notch: number): void;
}

export function Slider({ label, notch, notches, text, disabled, onSlide }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      max={notches}
      value={notch}
      disabled={disabled}
      style={{ "--filled": `${(notch / (notches || 1)) * 100}%` }}
      onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
    />
  );
}

interface NumberProps extends FieldProps<number>, Pick<NumberBoxProps, "integer" | "takesSame"> {
  /** Adds a slider over this span. Typed values may lie outside it. */
  span?: Span;
  children?: ComponentChildren;
}

export function NumberField(props: NumberProps) {
  const { value, onChange, integer, takesSame, span, children, ...words } = props;
  const id = useId();
  function slide(span: Span, notch: number) {
    // Several notches can round to one value; a key press must still get past them.
    const direction = Math.sign(notch - notchOf(span, value)) || 1;
    const stuck = valueAtNotch(span, notch) === value && notch > 0 && notch < NOTCHES;
    if (stuck) slide(span, notch + direction);
    else onChange(valueAtNotch(span, notch));
  }
  const slider = span && (
    <Slider
      label={`${words.label} slider`}
      notch={notchOf(span, value)}
      notches={NOTCHES}
      text={String(value)}
      onSlide={(notch) => slide(span, notch)}
    />
  );
  const box = <NumberBox {...{ id, value, integer, takesSame, onChange }} />;
  return (
    <Field id={id} {...words} below={slider}>
      {children}
      {box}
    </Field>
  );
}

interface ChoiceProps<Value> extends Pick<FieldProps<Value>, "value" | "onChange"> {
  id?: string;
  name?: string;
  choices: readonly Value[];
  wording?(choice: Value): string;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const { id, name, value, choices, onChange, wording = String } = props;
  return (
    <select
      id={id}
      class="choice"
      aria-label={name}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {wording(choice)}
        </option>
      ))}
    </select>
  );
}

export function CheckField({ value, onChange, ...words }: FieldProps<boolean>) {
  const id = useId();
  return (
    <Field id={id} {...words}>
      <input id={id} type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </Field>
  );
}

export function ChoiceField<Value extends string>(props: FieldProps<Value> & ChoiceProps<Value>) {
  const { label, help, ...choice } = props;
  const id = useId();
  return (
    <Field id={id} label={label} help={help}>
      <Choice {...choice} id={id} />
    </Field>
  );
}

type OptionalProps = FieldProps<number | null> & Pick<NumberBoxProps, "placeholder" | "integer">;

/** A number that may be left out; the placeholder says what holds then. */
export function OptionalField({ label, help, ...box }: OptionalProps) {
  const id = useId();
  return (
    <Field id={id} label={label} help={help}>
      <NumberBox {...box} id={id} onClear={() => box.onChange(null)} />
    </Field>
  );
}
