/** The input for one of an algorithm's parameters, made from the server's description of it. */
import { useId, useMemo } from "preact/hooks";
import type { Param, ParamValue } from "../api/types";
import { counted } from "../text/numbers";
import { FileButton } from "./FileButton";
import { CheckField, Choice, Field, NumberField } from "./fields";
import { choiceWords, spanOf } from "./params";
import { ScheduleField } from "./ScheduleField";
import type { Scheduled } from "./schedule";
import { WidthsField } from "./WidthsField";

interface Props {
  param: Param;
  value: ParamValue;
  /** Its default in this world, if that is a number. */
  usual?: number;
  /** A run is under way. */
  underWay: boolean;
  /** The server will not take this value. */
  isRefused: boolean;
  onChange(value: ParamValue): void;
}

const GIVEN_TABLE = "a given table";

/** What a number starts from when it stops being blank, if blank is its default. */
const FIRST_NUMBER = 0.1;

const wordsOf = ({ label, symbol, help }: Param) => ({ label, symbol, help });

function ChoiceField({ param, value, onChange }: Props) {
  const id = useId();
  const blank = param.blank?.toLowerCase();
  // A script may have given a table where the form offers only names.
  const chosen = typeof value === "string" ? value : (value === null && blank) || GIVEN_TABLE;
  const choices = [...new Set([...(blank ? [blank] : []), ...(param.choices ?? []), chosen])];
  const choose = (choice: string) => onChange(choice === blank ? null : choice);
  return (
    <Field id={id} {...wordsOf(param)}>
      <Choice id={id} value={chosen} choices={choices} wording={choiceWords} onChange={choose} />
    </Field>
  );
}

function FileField({ param: { label, help }, value, isRefused, onChange }: Props) {
  const text = typeof value === "string" ? value : null;
  const lines = useMemo(() => text?.trim().split("\n").length, [text]);
  const fate = isRefused ? "was refused" : "is in use";
  return (
    <div class="field">
      <div class="file-field">
        <FileButton accept=".csv,text/csv" onPick={(file) => file.text().then(onChange)}>
          {label}
        </FileButton>
        {lines !== undefined && (
          <button type="button" class="link" onClick={() => onChange(null)}>
            Remove
          </button>
        )}
      </div>
      <p class="help">
        {lines === undefined ? help : `A file of ${counted(lines, "line")} ${fate}.`}
      </p>
    </div>
  );
}

function AmountField({ param, value, usual, underWay, onChange }: Props) {
  const shared = { ...wordsOf(param), span: spanOf(param, usual), onChange };
  return param.type === "schedule" ? (
    <ScheduleField {...shared} value={value as Scheduled} underWay={underWay} />
  ) : (
    <NumberField {...shared} value={value as number} integer={param.type === "integer"} />
  );
}

function BlankOrAmount(props: Props) {
  const { param, value, usual = FIRST_NUMBER, onChange } = props;
  return (
    <>
      <CheckField
        label={param.blank ?? ""}
        help={
          value === null
            ? `In place of “${[param.label, param.symbol].filter(Boolean).join(" ")}”.`
            : undefined
        }
        value={value === null}
        onChange={(isBlank) => onChange(isBlank ? null : usual)}
      />
      {value !== null && <AmountField {...props} />}
    </>
  );
}

export function ParamField(props: Props) {
  const { param, value, onChange } = props;
  switch (param.type) {
    case "boolean":
      return <CheckField {...wordsOf(param)} value={Boolean(value)} onChange={onChange} />;
    case "choice":
      return <ChoiceField {...props} />;
    case "file":
      return <FileField {...props} />;
    case "widths":
      return <WidthsField {...wordsOf(param)} value={value as number[]} onChange={onChange} />;
    default:
      return param.blank ? <BlankOrAmount {...props} /> : <AmountField {...props} />;
  }
}
