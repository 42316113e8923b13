/** One step of a Bayes filter: the values behind the choice, then predict and update. */
import type { Filtered } from "../../api/explanations";
import type { Table } from "../../api/packet";
import type { Frame } from "../../api/types";
import { BeliefMap } from "../../board/BeliefMap";
import { indexOf, type Terrain } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { isNumber, percent, short } from "../../text/numbers";
import { spaced } from "../../text/words";
import { MoveIcon } from "../panels/MoveName";
import { BELIEF, STAGES, type Stage, showStage, stage, wordsFor } from "../state/belief";
import { frame } from "../state/live";
import { terrain } from "../state/setup";
import { chosenLayer, layer } from "../state/view";
import { explanation, isTooFast } from "./state";

function Values({ actions }: Pick<Filtered, "actions">) {
  const taken = frame.value?.moves.at(-1)?.action;
  return (
    <ul class="weighed" aria-label="Each move's value">
      {actions.map(({ action, value }) => (
        <li key={action} class={action === taken ? "taken" : undefined} title={spaced(action)}>
          <MoveIcon move={action} />
          <span class="unseen">{spaced(action)}</span>
          {isNumber(value) ? short(value) : "endless"}
        </li>
      ))}
    </ul>
  );
}

function show(id: Stage) {
  chosenLayer.value = BELIEF;
  showStage(id);
}

function Maps({ tables, ground }: { tables: Frame["tables"]; ground: Terrain }) {
  return (
    <div class="beliefs">
      {STAGES.map((id) => (
        <button
          key={id}
          type="button"
          title={`${wordsFor(id).help} Show it on the board.`}
          aria-pressed={layer.value.id === BELIEF && stage.value === id}
          onClick={() => show(id)}
        >
          {tables[id] && (
            <BeliefMap terrain={ground} chances={tables[id]} palette={palette.value} />
          )}
          {wordsFor(id).name}
        </button>
      ))}
    </div>
  );
}

const totalOf = (table: Table) => table.values().reduce((sum, chance) => sum + (chance || 0), 0);

function outcome({ evidence }: Filtered, now: Frame, ground: Terrain): string {
  const { predicted, belief } = now.tables;
  if (!isNumber(evidence)) return "It has begun again, and has yet to look around.";
  if (!evidence) return "The reading was impossible by its belief, so it goes by that alone.";
  const reading = `This reading had a chance of ${percent(evidence)}.`;
  if (!predicted || !belief || !now.agent) return reading;
  const elsewhere = 1 - totalOf(belief);
  if (elsewhere > 0.005) return `${reading} With ${percent(elsewhere)}, it holds other keys.`;
  if (now.held !== now.agent_held) return reading;
  const here = indexOf(ground, now.agent);
  return `${reading} Its true cell went from ${percent(predicted[here])} to ${percent(belief[here])}.`;
}

export function BeliefCard() {
  const [step, now, ground] = [explanation.value?.belief, frame.value, terrain.value];
  if (!step || !now || !ground) {
    return (
      <div class="working vacant">
        <h3>{isTooFast.value ? "Too fast to follow" : "No record of this step"}</h3>
        <p class="about">Take a step to see it predict, then update.</p>
      </div>
    );
  }
  return (
    <div class="working filter">
      <h3 title="Each move's best possible value in each cell, weighted by the chance of being there">
        Moves, by its belief <var>Σ b(s) Q*(s, a)</var>
      </h3>
      <Values actions={step.actions} />
      {now.tables.predicted && <Maps tables={now.tables} ground={ground} />}
      <p class="help">{outcome(step, now, ground)}</p>
      <p class="help">{now.tables.predicted && wordsFor(stage.value).help}</p>
    </div>
  );
}
