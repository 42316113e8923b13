/** How many runs each entry gets, and how long each is. */
import { useId } from "preact/hooks";
import { Faulted } from "../../controls/Faulted";
import { Choice, Field, NumberBox, NumberField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { counted } from "../../text/numbers";
import { faultAt } from "../state/faults";
import { draft, hasMover, mode, revise, specs } from "../state/form";

const USUAL_EPISODES = 500;

function BudgetField() {
  const id = useId();
  const { steps, episodes } = draft.value.budget;
  const unit = episodes === undefined ? "steps" : "episodes";
  const usual = Math.max(...specs.value.map((spec) => spec?.steps ?? 0)) || undefined;
  const amount = episodes ?? steps;
  // A script may have given both.
  const help =
    steps && episodes
      ? `Or ${counted(steps, "step")}, if that is sooner.`
      : "For each run. If empty, it suits the world.";
  return (
    <Faulted fault={faultAt("steps") ?? faultAt("episodes")}>
      <Field id={id} label="Budget" help={help}>
        <NumberBox
          id={id}
          value={amount}
          placeholder={String(usual ?? "none")}
          integer
          onChange={(next) => revise({ budget: { [unit]: next } })}
          onClear={() => revise({ budget: {} })}
        />
        {hasMover.value && (
          <Choice
            name="Budget unit"
            value={unit}
            choices={["steps", "episodes"]}
            onChange={(next) =>
              revise({ budget: { [next]: next === "steps" ? undefined : USUAL_EPISODES } })
            }
          />
        )}
      </Field>
    </Faulted>
  );
}

export function RunsPanel() {
  const { seeds, seed } = draft.value;
  const isRace = mode.value === "race";
  const draw = () => revise({ seed: Math.floor(Math.random() * 10_000) });
  return (
    <section class="panel">
      <h2>Runs</h2>
      {!isRace && (
        <Faulted fault={faultAt("seeds")}>
          <NumberField
            label="Seeds"
            help="Runs of each algorithm, up to 1,000."
            value={seeds}
            integer
            onChange={(seeds) => revise({ seeds })}
          />
        </Faulted>
      )}
      <BudgetField />
      <Faulted fault={faultAt("first_seed") ?? faultAt("seed")}>
        <NumberField
          label={isRace ? "Seed" : "First seed"}
          value={seed}
          integer
          onChange={(seed) => revise({ seed })}
        >
          <IconButton icon="shuffle" label="Draw a new seed" onClick={draw} />
        </NumberField>
      </Faulted>
    </section>
  );
}
