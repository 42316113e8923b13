import { useId } from "preact/hooks";
import type { Param } from "../../api/types";
import { CheckField, Choice, Field, NumberBox, NumberField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { ParamField } from "../../controls/ParamField";
import { matters } from "../../controls/params";
import { change, setParam } from "../state/choices";
import { canTravel } from "../state/live";
import { algorithm, hasAgent, isPlanner, isPredictor, setup, spec, standing } from "../state/setup";
import { faultAt } from "../state/faults";
import { AlgorithmPicker } from "./AlgorithmPicker";
import { Refusable } from "./Refusable";

/** Goes under a setting that a run cannot take once it has begun. */
const Restarts = () =>
  canTravel.value ? <p class="help restarts">Changing it starts a new run.</p> : null;

function ParamFields({ params }: { params: Param[] }) {
  const values = { ...spec.value?.params, ...standing.value.params };
  return (
    <>
      {params.map((param) => {
        const { name } = param;
        const value = values[name];
        if (value === undefined || !matters(param, values)) return null;
        return (
          <Refusable key={name} name={name}>
            <ParamField
              param={param}
              value={value}
              underWay={canTravel.value}
              isRefused={Boolean(faultAt(name))}
              onChange={(next) => setParam(name, next)}
            />
            {!param.live && <Restarts />}
          </Refusable>
        );
      })}
    </>
  );
}

function SeedField() {
  const draw = () => change({ seed: Math.floor(Math.random() * 10_000) });
  return (
    <NumberField
      label="Seed"
      help="The same seed gives the same run."
      value={setup.value.seed}
      integer
      onChange={(seed) => change({ seed })}
    >
      <IconButton icon="shuffle" label="Draw a new seed" onClick={draw} />
    </NumberField>
  );
}

function BudgetField() {
  const id = useId();
  const { budget } = setup.value;
  const { steps, episodes } = (budget.steps ?? budget.episodes) ? budget : (spec.value ?? budget);
  const unit = episodes == null ? "steps" : "episodes";
  const amount = episodes ?? steps;
  const help = isPlanner.value
    ? "In sweeps. Without one, it stops once converged."
    : `When the run ends${hasAgent.value ? "" : ", in updates"}.`;
  return (
    <Field id={id} label="Budget" help={help}>
      <NumberBox
        id={id}
        value={amount}
        placeholder="none"
        integer
        onChange={(next) => change({ budget: { [unit]: next } })}
        onClear={() => change({ budget: {} })}
      />
      {hasAgent.value && (
        <Choice
          name="Budget unit"
          value={unit}
          choices={["steps", "episodes"]}
          onChange={(next) => change({ budget: { [next]: amount } })}
        />
      )}
    </Field>
  );
}

function StopField() {
  return (
    <div>
      <CheckField
        label="Stop once optimal"
        help="Ends early, at the first grade that finds its policy optimal."
        value={Boolean(setup.value.stop_when_optimal)}
        onChange={(stop_when_optimal) => change({ stop_when_optimal })}
      />
      <Restarts />
    </div>
  );
}

export function AlgorithmPanel() {
  const { summary, rule, source, params = [] } = algorithm.value ?? {};
  const changed = Object.keys({ ...standing.value.params, ...setup.value.budget }).length > 0;
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Algorithm</h2>
        {changed && (
          <button type="button" class="link" onClick={() => change({ params: {}, budget: {} })}>
            Use the defaults
          </button>
        )}
      </div>
      <AlgorithmPicker />
      <p class="about">{summary}</p>
      <ParamFields params={params.filter(({ primary }) => primary)} />
      <details>
        <summary>More settings</summary>
        <ParamFields params={params.filter(({ primary }) => !primary)} />
        <Refusable name="seed">
          <SeedField />
          <Restarts />
        </Refusable>
        <Refusable name="budget">
          <BudgetField />
          <Restarts />
        </Refusable>
        {!isPredictor.value && <StopField />}
      </details>
      <details>
        <summary>Update rule</summary>
        <p class="rule">{rule}</p>
        <p class="about">
          <cite>{source}</cite>
        </p>
      </details>
    </section>
  );
}
