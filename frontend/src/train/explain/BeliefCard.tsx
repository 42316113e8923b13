/** One step of a Bayes filter: the values behind the choice, then predict and update. */
import type { Filtered } from "../../api/explanations";
import type { Table } from "../../api/packet";
import type { Frame } from "../../api/types";
import { beliefHeat } from "../../board/belief";
import { fullRange, scaleFor } from "../../board/scale";
import { Thumbnail } from "../../board/Thumbnail";
import { indexOf, type Terrain } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { isNumber, percent, short } from "../../text/numbers";
import { spaced } from "../../text/words";
import { MoveIcon } from "../panels/MoveName";
import { BELIEF, STAGES, type Stage, showStage, stage } from "../state/belief";
import { frame } from "../state/live";
import { terrain } from "../state/setup";
import { chosenLayer, layer } from "../state/view";
import { explanation, isTooFast } from "./state";

const MAP = { width: 78, tallest: 56 };

const WORDS: Record<Stage | "starts", [name: string, help: string]> = {
  before: ["Before", "The belief by which it chose its move"],
  predicted: ["Predict", "After the move: each cell's chance goes where the move may lead"],
  starts: ["Start", "A new episode: every start is as likely as the others"],
  belief: ["Update", "After the reading: each cell's chance, times that of reading this there"],
};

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

function Maps({ now, ground, began }: { now: Frame; ground: Terrain; began: boolean }) {
  const height = Math.min(Math.ceil((MAP.width * ground.rows) / ground.cols), MAP.tallest);
  return (
    <div class="beliefs">
      {STAGES.map((id) => {
        const [name, help] = WORDS[began && id === "predicted" ? "starts" : id];
        const table = now.tables[id];
        const heat = table && beliefHeat(table, scaleFor("amount", fullRange(table)));
        const picture = { heat, held: now.held, width: MAP.width, height };
        return (
          <button
            key={id}
            type="button"
            title={`${help}. Show it on the board.`}
            aria-pressed={layer.value.id === BELIEF && stage.value === id}
            onClick={() => show(id)}
          >
            <Thumbnail terrain={ground} palette={palette.value} {...picture} />
            {name}
          </button>
        );
      })}
    </div>
  );
}

const totalOf = (table: Table) => table.values().reduce((sum, chance) => sum + (chance || 0), 0);

function outcome({ evidence }: Filtered, now: Frame, ground: Terrain): string {
  const { predicted, belief } = now.tables;
  if (!isNumber(evidence)) return "It has begun again, and has yet to look around.";
  if (!evidence) return "The reading was impossible by its belief, so it goes by that alone.";
  const reading = `It gave this reading ${percent(evidence)}.`;
  if (!predicted || !belief || !now.agent) return reading;
  const elsewhere = 1 - totalOf(belief);
  if (elsewhere > 0.005) return `${reading} Other sets of keys hold ${percent(elsewhere)} of it.`;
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
      {now.tables.predicted && <Maps now={now} ground={ground} began={step.began} />}
      <p class="help">{outcome(step, now, ground)}</p>
    </div>
  );
}
