/** The row under the board: the run's whole length to drag along, and the tools that act on it. */
import type { Moment } from "../../api/types";
import { directionOf } from "../../board/terrain";
import { Slider } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import type { MoveName } from "../../design/model/plan";
import { MovePad } from "../../design/panels/MovePad";
import { Button } from "../../shell/parts";
import { compact, count } from "../../text/numbers";
import { sentence } from "../../text/words";
import { canTravel, isInPast, link, runId } from "../state/live";
import { hasAgent, stepWord, terrain } from "../state/setup";
import { fork, lastStep, moments, position, seek, stepBack } from "../state/time";
import { steer, toggleTool, tool } from "../state/tools";

/** Marks closer than one part in so many would hide each other. */
const MOST_MARKS = 100;

const momentWords = ({ step, label }: Moment) =>
  `${sentence(stepWord.value)} ${count(step)}: ${label}`;

function Marks() {
  const last = lastStep.value || 1;
  const slotOf = ({ step }: Moment) => Math.round((step / last) * MOST_MARKS);
  const spread = new Map(moments.value.map((moment) => [slotOf(moment), moment]));
  return (
    <>
      {[...spread.values()].map((moment) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: P and N go from mark to mark
        <span
          key={moment.step}
          class="timeline-mark"
          role="img"
          aria-label={momentWords(moment)}
          title={momentWords(moment)}
          style={{ "--at": Math.min(moment.step / last, 1) }}
          onClick={() => seek(moment.step)}
        />
      ))}
    </>
  );
}

function Track() {
  const [now, last] = [position.value, lastStep.value];
  const isStill = !canTravel.value || !last;
  return (
    <>
      <IconButton
        icon="back"
        label="Step back"
        title="Step back (B)"
        disabled={isStill || !now}
        onClick={stepBack}
      />
      <div class="timeline-track">
        <Slider
          label="Timeline"
          notch={now}
          notches={last}
          text={`${stepWord.value} ${count(now)} of ${count(last)}`}
          disabled={isStill}
          onSlide={seek}
        />
        <Marks />
      </div>
      <span class="timeline-end" title={`The farthest ${stepWord.value} that it has reached`}>
        {last < 1e5 ? count(last) : compact(last)}
      </span>
    </>
  );
}

function Tools() {
  return (
    <div class="timeline-tools">
      <Button
        icon="fork"
        title="Fork: make a new run from here (Y)"
        disabled={!runId.value || link.value === "gone"}
        onClick={fork}
      >
        Fork
      </Button>
      {hasAgent.value && (
        <Button
          icon="steer"
          title="Steer: choose its moves yourself (D)"
          aria-pressed={tool.value === "steer"}
          onClick={() => toggleTool("steer")}
        >
          Steer
        </Button>
      )}
      <Button
        icon="wall"
        title="Walls: build or clear them while it learns (X)"
        aria-pressed={tool.value === "walls"}
        onClick={() => toggleTool("walls")}
      >
        Walls
      </Button>
    </div>
  );
}

const HINTS = {
  steer: "Steer with the arrows. It learns from each move.",
  walls: "Draw on the floor to build walls, and on a wall to clear them.",
};

function ToolHint() {
  if (!tool.value) return null;
  const moves = (terrain.value?.moves ?? []) as MoveName[];
  return (
    <div class="tool-hint">
      <p>
        {HINTS[tool.value]} {isInPast.value && "Here in the past, that forks the run."}
      </p>
      {tool.value === "steer" && (
        <MovePad
          label="Steer"
          moves={moves.toSorted((a, b) => directionOf(a)[0] - directionOf(b)[0])}
          onPress={steer}
        />
      )}
    </div>
  );
}

export function Timeline() {
  return (
    <div class="timeline">
      <ToolHint />
      <Track />
      <Tools />
    </div>
  );
}
