import { useEffect, useId, useRef } from "preact/hooks";
import { compareFromTrain } from "../../compare/state/replay";
import { AlgorithmPicker } from "../../controls/AlgorithmPicker";
import { CheckField, Choice, Field, NumberBox, NumberField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { offeredIn } from "../../controls/params";
import { Button } from "../../shell/parts";
import { change, chooseAlgorithm, restoreDefaults } from "../state/choices";
import { faultAt } from "../state/faults";
import {
  algorithm,
  hasAgent,
  isPlanner,
  isPredictor,
  setup,
  spec,
  standing,
  world,
} from "../state/setup";
import { MoreParams, PrimaryParams, Restarts } from "./Params";
import { Refusable } from "./Refusable";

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
    <CheckField
      label="Stop once optimal"
      help="Ends early, at the first grade that finds its policy optimal."
      value={Boolean(setup.value.stop_when_optimal)}
      onChange={(stop_when_optimal) => change({ stop_when_optimal })}
    />
  );
}

/** A change of world can bring a refusal to a setting that is folded away or out of sight. */
function useRevealedFault(refused: string | undefined) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const field = refused ? panel.current?.querySelector(".refused") : null;
    field?.closest("details")?.toggleAttribute("open", true);
    field?.scrollIntoView({ block: "nearest" });
  }, [refused]);
  return panel;
}

export function AlgorithmPanel() {
  const { summary, rule, source, params: declared = [] } = algorithm.value ?? {};
  const params = offeredIn(world.value, declared, standing.value.params);
  const folded = params.filter(({ primary }) => !primary);
  const panel = useRevealedFault(params.find(({ name }) => spec.value && faultAt(name))?.name);
  const changed = Object.keys({ ...standing.value.params, ...setup.value.budget }).length > 0;
  return (
    <section ref={panel} class="panel">
      <div class="panel-head">
        <h2>Algorithm</h2>
        {changed && (
          <button type="button" class="link" onClick={restoreDefaults}>
            Use the defaults
          </button>
        )}
      </div>
      <AlgorithmPicker current={algorithm.value} onChoose={chooseAlgorithm} />
      <p class="about">{summary}</p>
      <PrimaryParams params={params.filter(({ primary }) => primary)} />
      <details>
        <summary>More settings</summary>
        <MoreParams params={folded} />
        <h3 class="group">The run</h3>
        <Refusable name="seed">
          <SeedField />
        </Refusable>
        <Refusable name="budget">
          <BudgetField />
        </Refusable>
        {!isPredictor.value && <StopField />}
        <Restarts what="one of these" />
      </details>
      <details>
        <summary>Update rule</summary>
        <p class="rule">{rule}</p>
        <p class="about">
          <cite>{source}</cite>
        </p>
      </details>
      <Button title="Take this world and algorithm to Compare" onClick={compareFromTrain}>
        Compare with others
      </Button>
    </section>
  );
}
