/** The input for one of an algorithm's parameters, made from the server's description of it. */
import { useId } from "preact/hooks";
import type { Param, ParamValue } from "../api/types";
import { spaced } from "../text/words";
import { CheckField, Choice, Field, NumberField } from "./fields";
import { ScheduleField } from "./ScheduleField";
import type { Scheduled } from "./schedule";
import type { Span } from "./track";

interface Props {
  param: Param;
  value: ParamValue;
  onChange(value: ParamValue): void;
}

const GIVEN_TABLE = "a given table";

const wordsOf = ({ label, symbol, help }: Param) => ({ label, symbol, help });

function spanOf({ minimum, maximum, log, type }: Param): Span | undefined {
  if (minimum == null || maximum == null) return undefined;
  return { low: minimum, high: maximum, log, integer: type === "integer" };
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
      return (
        <ScheduleField
          {...wordsOf(param)}
          span={spanOf(param)}
          value={value as Scheduled}
          onChange={onChange}
        />
      );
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
