/** The things compared: each an algorithm, with its settings folded away beneath it. */
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { Param } from "../../api/types";
import { Marker } from "../../charts/looks";
import { AlgorithmPicker } from "../../controls/AlgorithmPicker";
import { Faulted } from "../../controls/Faulted";
import { Field } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { ParamField } from "../../controls/ParamField";
import { matters, offeredIn } from "../../controls/params";
import { LONGEST_NAME } from "../../library/naming";
import { UNNAMED } from "../../library/saving";
import { Button } from "../../shell/parts";
import { palette } from "../../shell/theme";
import { isNumber } from "../../text/numbers";
import { sentence } from "../../text/words";
import { type Entry, MOST_ENTRIES, MOST_RACERS, settingsText } from "../model/draft";
import { faultAt } from "../state/faults";
import {
  addEntry,
  chooseAlgorithm,
  entries,
  isSwept,
  methodOf,
  mode,
  removeEntry,
  reviseEntry,
  setParam,
  specs,
  world,
} from "../state/form";

interface Props {
  entry: Entry;
  at: number;
}

function Setting({ param, at }: { param: Param; at: number }) {
  const { name } = param;
  const value = specs.value[at]?.params[name];
  // A slider's span must not follow the value that it moves.
  const usual = useSignal(isNumber(value) ? value : undefined).value;
  const fault = faultAt("entries", at, "params", name);
  return (
    <Faulted fault={fault}>
      <ParamField
        {...{ param, value, usual }}
        underWay={false}
        isRefused={Boolean(fault)}
        onChange={(next) => setParam(at, name, next)}
      />
    </Faulted>
  );
}

function LabelField({ entry, at }: Props) {
  const id = useId();
  return (
    <Field id={id} label="Label">
      <input
        id={id}
        type="text"
        class="text-box"
        dir="auto"
        maxLength={LONGEST_NAME}
        placeholder={methodOf(entry)?.name}
        value={entry.label ?? ""}
        onInput={({ currentTarget }) =>
          reviseEntry(at, { label: currentTarget.value || undefined })
        }
      />
    </Field>
  );
}

function Settings({ entry, at }: Props) {
  const values = specs.value[at]?.params;
  const declared = methodOf(entry)?.params ?? [];
  const params = offeredIn(entry.world ?? world.value, declared, entry.params).filter(
    (param) => values && matters(param, values) && !isSwept(param.name),
  );
  const fields = (primary: boolean) =>
    params
      .filter((param) => param.primary === primary)
      .map((param) => <Setting key={entry.algorithm + param.name} param={param} at={at} />);
  return (
    <>
      {fields(true)}
      <LabelField entry={entry} at={at} />
      {fields(false).length > 0 && (
        <details>
          <summary>More settings</summary>
          {fields(false)}
        </details>
      )}
      {Object.keys(entry.params).length > 0 && (
        <button type="button" class="link" onClick={() => reviseEntry(at, { params: {} })}>
          Use the defaults
        </button>
      )}
    </>
  );
}

function EntryItem({ entry, at }: Props) {
  const isOpen = useSignal(false);
  const method = methodOf(entry);
  const fixed = Object.entries(entry.params).filter(([name]) => !isSwept(name));
  const settings = settingsText(Object.fromEntries(fixed), method) || "the usual settings";
  const fault = faultAt("entries", at);
  const isAtField =
    isOpen.value && method?.params.some(({ name }) => faultAt("entries", at, "params", name));
  const isRace = mode.value === "race";
  return (
    <li class={fault ? "entry refused" : "entry"}>
      <div class="entry-head">
        <Marker look={at} palette={palette.value} />
        <AlgorithmPicker current={method} onChoose={(id) => chooseAlgorithm(at, id)} />
        <IconButton
          icon="close"
          label={`Remove ${entry.label ?? method?.name}`}
          disabled={entries.value.length === 1}
          onClick={() => removeEntry(at)}
        />
      </div>
      <details
        class="folded"
        onToggle={({ currentTarget }) => {
          isOpen.value = currentTarget.open;
        }}
      >
        <summary>
          {entry.label && (
            <>
              <bdi title={entry.label}>{entry.label}</bdi>:{" "}
            </>
          )}
          {settings}
        </summary>
        {isOpen.value && <Settings entry={entry} at={at} />}
      </details>
      {fault && !isAtField && <p role="alert">{sentence(fault)}</p>}
      {isRace && at >= MOST_RACERS && <div class="help">Sits out: a race has room for four.</div>}
      {entry.world && !isRace && (
        <div class="help">
          In a world of its own, <bdi>{entry.world.name || UNNAMED}</bdi>.{" "}
          <button type="button" class="link" onClick={() => reviseEntry(at, { world: undefined })}>
            Use the same
          </button>
        </div>
      )}
    </li>
  );
}

export function EntriesPanel() {
  const isFull = entries.value.length >= (mode.value === "race" ? MOST_RACERS : MOST_ENTRIES);
  return (
    <section class="panel">
      <div class="world-actions">
        <h2>Algorithms</h2>
        <Button icon="plus" aria-label="Add an algorithm" disabled={isFull} onClick={addEntry}>
          Add
        </Button>
      </div>
      <ul class="entries">
        {entries.value.map((entry, at) => (
          <EntryItem key={at} entry={entry} at={at} />
        ))}
      </ul>
    </section>
  );
}
