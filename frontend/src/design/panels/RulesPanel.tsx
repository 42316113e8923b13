/** A control for each of the world's settings. */

import { DIALS } from "../../controls/dials";
import { ChoiceField, NumberField, OptionalField } from "../../controls/fields";
import { SightFields } from "../../controls/SightFields";
import type { Observation } from "../../controls/sight";
import { spaced } from "../../text/words";
import { plan, setRules } from "../draft";
import type { MoveName } from "../model/plan";
import { COMPASS } from "../model/transform";
import { chooseLayer } from "../state/scene";
import { MovePad } from "./MovePad";

function Moves() {
  const { moves } = plan.value.rules;
  function toggle(move: MoveName) {
    const others = moves.filter((each) => each !== move);
    if (others.length) setRules({ moves: moves.includes(move) ? others : [...moves, move] });
  }
  return (
    <div class="moves-field">
      <div>
        Moves
        <p class="help">In order: {moves.map(spaced).join(", ")}.</p>
      </div>
      <MovePad label="Moves" moves={[...COMPASS, "stay"]} chosen={moves} onPress={toggle} />
    </div>
  );
}

function observe(observation: Observation) {
  setRules({ observation });
  if (observation === "walls") chooseLayer("alike");
}

export function RulesPanel() {
  const { rules } = plan.value;
  return (
    <section class="panel">
      {DIALS.map(({ field, ...dial }) => (
        <NumberField
          key={field}
          {...dial}
          value={rules[field]}
          onChange={(value) => setRules({ [field]: value })}
        />
      ))}
      <SightFields
        of={rules}
        onObservation={observe}
        onNoise={(sensor_noise) => setRules({ sensor_noise })}
      />
      <Moves />
      <ChoiceField
        label="Slips go"
        choices={["sides", "others"] as const}
        wording={(way) => (way === "sides" ? "to the sides" : "to any other move")}
        value={rules.slip_to}
        onChange={(slip_to) => setRules({ slip_to })}
      />
      <ChoiceField
        label="Goals and pits pay"
        choices={["on_entry", "on_exit"] as const}
        wording={(when) => spaced(when)}
        value={rules.terminals_pay}
        onChange={(terminals_pay) => setRules({ terminals_pay })}
      />
      <OptionalField
        label="Bump reward"
        help="If set, paid for a blocked move."
        placeholder="none"
        value={rules.bump_reward}
        onChange={(bump_reward) => setRules({ bump_reward })}
      />
      <OptionalField
        label="Move limit"
        help="Cuts an episode short."
        placeholder="by size"
        integer
        value={rules.max_steps}
        onChange={(max_steps) => setRules({ max_steps })}
      />
      <textarea
        class="text-box"
        aria-label="Description"
        placeholder="Description"
        maxLength={5000}
        value={rules.description}
        onInput={(event) => setRules({ description: event.currentTarget.value })}
      />
    </section>
  );
}
