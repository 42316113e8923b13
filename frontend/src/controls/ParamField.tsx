/** The input for one of an algorithm's parameters, made from the server's description of it. */
import { useId } from "preact/hooks";
import type { Param, ParamValue, Schedule } from "../api/types";
import { spaced } from "../text/words";
import { CheckField, Choice, Field, NumberBox, NumberField } from "./fields";
import type { Span } from "./track";

interface Props<Value = ParamValue> {
  param: Param;
  value: Value;
  onChange(value: ParamValue): void;
}

const KINDS = ["constant", "linear", "exponential"] as const;
const GIVEN_TABLE = "a given table";

const wordsOf = ({ label, symbol, help }: Param) => ({ label, symbol, help });

function spanOf({ minimum, maximum, log, type }: Param): Span | undefined {
  if (minimum == null || maximum == null) return undefined;
  return { low: minimum, high: maximum, log, integer: type === "integer" };
}

function withKind(value: number | Schedule, kind: (typeof KINDS)[number]): number | Schedule {
  if (typeof value !== "number") return kind === "constant" ? value.end : { ...value, kind };
  if (kind === "constant") return value;
  return {
    kind,
    start: value,
    end: Number((value / 10).toPrecision(2)),
    over: 500,
    per: "episode",
  };
}

function ScheduleParts({ param, value, onChange }: Props<Schedule>) {
  const id = useId();
  const part = (name: "start" | "end" | "over", word: string) => (
    <span>
      <label for={id + name}>
        <span class="unseen">{param.label} </span>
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
    <div class="schedule">
      {part("start", "from")}
      {part("end", "to")}
      {part("over", "over")}
      <Choice
        name={`${param.label} schedule unit`}
        value={value.per ?? "episode"}
        choices={["episode", "step"]}
        wording={(unit) => `${unit}s`}
        onChange={(per) => onChange({ ...value, per })}
      />
    </div>
  );
}

function ScheduleField({ param, value, onChange }: Props<number | Schedule>) {
  const id = useId();
  const isConstant = typeof value === "number";
  const below = isConstant ? (
    <NumberField
      label={param.label}
      value={value}
      span={spanOf(param)}
      onChange={onChange}
      inline
    />
  ) : (
    <ScheduleParts param={param} value={value} onChange={onChange} />
  );
  return (
    <Field id={id} {...wordsOf(param)} below={below}>
      <Choice
        id={id}
        name={`${param.label} schedule`}
        value={isConstant ? "constant" : value.kind}
        choices={KINDS}
        onChange={(kind) => onChange(withKind(value, kind))}
      />
    </Field>
  );
}

function ChoiceField({ param, value, onChange }: Props) {
  const id = useId();
  // A script may have given a table where the form offers only names.
  const chosen = typeof value === "string" ? value : GIVEN_TABLE;
  const choices = [...new Set([...(param.choices ?? []), chosen])];
  return (
    <Field id={id} {...wordsOf(param)}>
      <Choice id={id} value={chosen} choices={choices} wording={spaced} onChange={onChange} />
    </Field>
  );
}

export function ParamField({ param, value, onChange }: Props) {
  switch (param.type) {
    case "boolean":
      return <CheckField {...wordsOf(param)} value={Boolean(value)} onChange={onChange} />;
    case "choice":
      return <ChoiceField param={param} value={value} onChange={onChange} />;
    case "schedule":
      return <ScheduleField param={param} value={value as number | Schedule} onChange={onChange} />;
    default:
      return (
        <NumberField
          {...wordsOf(param)}
          value={value as number}
          integer={param.type === "integer"}
          span={spanOf(param)}
          onChange={onChange}
        />
      );
  }
}
