/** A number that may change over a run. Its first value is at hand; the rest is folded away. */
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { Schedule } from "../api/types";
import { describeSchedule } from "../text/words";
import { Choice, type FieldProps, NumberBox, NumberField } from "./fields";
import { KINDS, type Scheduled, startOf, withKind, withStart } from "./schedule";
import type { Span } from "./track";

function Course({ label, value, onChange }: FieldProps<Schedule>) {
  const id = useId();
  const part = (name: "end" | "over", word: string) => (
    <span>
      <label for={id + name}>
        <span class="unseen">{label} </span>
        {word}
      </label>
      <NumberBox
        id={id + name}
        value={value[name]}
        onChange={(number) => onChange({ ...value, [name]: number })}
      />
    </span>
  );
  return (
    <>
      {part("end", "to")}
      {part("over", "over")}
      <Choice
        name={`${label} schedule unit`}
        value={value.per ?? "episode"}
        choices={["episode", "step"]}
        wording={(unit) => `${unit}s`}
        onChange={(per) => onChange({ ...value, per })}
      />
    </>
  );
}

interface Props extends FieldProps<Scheduled> {
  span?: Span;
  /** A schedule's start is then long past, so a new value holds from now on, as a constant. */
  underWay: boolean;
}

export function ScheduleField({ underWay, ...props }: Props) {
  const { label, value, onChange } = props;
  const isConstant = typeof value === "number";
  const isUnfolded = useSignal(false);
  // Whoever gives a number without a look at the schedule means that number, throughout.
  const movesStart = isUnfolded.value && !underWay;
  return (
    <div class="field">
      <NumberField
        {...props}
        value={startOf(value)}
        takesSame={!movesStart && !isConstant}
        onChange={(start) => onChange(movesStart ? withStart(value, start) : start)}
      />
      <details
        class="course"
        onToggle={({ currentTarget }) => {
          isUnfolded.value = currentTarget.open;
        }}
      >
        <summary>
          <span class="unseen">{label}: </span>
          {describeSchedule(value)}
        </summary>
        <div class="schedule">
          <Choice
            name={`${label} schedule`}
            value={isConstant ? "constant" : value.kind}
            choices={KINDS}
            onChange={(kind) => onChange(withKind(value, kind))}
          />
          {!isConstant && <Course label={label} value={value} onChange={onChange} />}
        </div>
      </details>
    </div>
  );
}
