/** The one or two settings that a sweep varies, and their values. */
import { computed } from "@preact/signals";
import { Faulted } from "../../controls/Faulted";
import { Choice } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { Button } from "../../shell/parts";
import { OF_WORLD, type Swept } from "../model/draft";
import { settingWords, sweepables, valuesIn, valuesText } from "../model/sweeps";
import { faultAt } from "../state/faults";
import { draft, entries, methodOf, revise, specs, world } from "../state/form";

const offered = computed(() =>
  sweepables(
    entries.value.flatMap((entry, at) => {
      const method = methodOf(entry);
      return method ? { method, params: specs.value[at]?.params ?? entry.params } : [];
    }),
    world.value,
  ),
);

const unused = computed(() =>
  offered.value.filter(({ name }) => draft.value.over.every((each) => each.name !== name)),
);

function wording(name: string) {
  const { full } = settingWords(name, entries.value.map(methodOf));
  return name.startsWith(OF_WORLD) ? `World: ${full}` : full;
}

function SweptField({ swept, at }: { swept: Swept; at: number }) {
  const { over } = draft.value;
  const { name, values } = swept;
  const put = (next: Swept | undefined) => next && revise({ over: over.with(at, next) });
  const choices = offered.value
    .map((each) => each.name)
    .filter((each) => each !== over[1 - at]?.name);
  const isOffered = choices.includes(name);
  const text = valuesText(values);
  return (
    <Faulted fault={faultAt("over", name)}>
      <div class="swept">
        <Choice
          name={at ? "Second setting" : "Setting to sweep"}
          value={name}
          choices={isOffered ? choices : [name, ...choices]}
          wording={wording}
          onChange={(next) => put(offered.value.find((each) => each.name === next))}
        />
        <IconButton
          icon="close"
          label={`Do not sweep ${wording(name)}`}
          disabled={over.length === 1}
          onClick={() => revise({ over: over.toSpliced(at, 1) })}
        />
        <input
          // Written only when the values change, so that a redraw never undoes typing.
          ref={(input) => {
            if (input && input.dataset.shown !== text) input.value = input.dataset.shown = text;
          }}
          type="text"
          class="text-box"
          aria-label={`Values of ${wording(name)}`}
          onChange={(event) => put({ name, values: valuesIn(event.currentTarget.value) })}
        />
      </div>
      {!isOffered && <div class="help">Not all of these algorithms use this setting.</div>}
    </Faulted>
  );
}

export function SweepPanel() {
  const { over } = draft.value;
  const [next] = unused.value;
  return (
    <section class="panel">
      <div class="world-actions">
        <h2>Sweep over</h2>
        <Button
          icon="plus"
          aria-label="Add a second setting"
          disabled={over.length > 1 || !next}
          onClick={() => next && revise({ over: [...over, next] })}
        >
          Add
        </Button>
      </div>
      {over.map((swept, at) => (
        <SweptField key={at} swept={swept} at={at} />
      ))}
    </section>
  );
}
