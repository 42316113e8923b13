/** The last whole episode: its steps and returns, and how likely it was. */
import { computed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Episode, EpisodeStep } from "../../api/explanations";
import { messageOf } from "../../api/refusal";
import { fromLog10 } from "../../text/formula";
import { brief, count, counted, short } from "../../text/numbers";
import { describeMove } from "../../text/words";
import { MoveIcon } from "../panels/MoveName";
import { frame } from "../state/live";
import { seek } from "../state/time";
import { episode, episodeError, isTooFast, isWithin, pointedMove, stayWith } from "./state";

const COLUMNS = [
  ["t", "The step of the episode"],
  ["From", "Row, column and action; after a slip, also the way that it went"],
  ["r", "The reward"],
  ["Return", "G: the discounted return from this step on"],
  ["π", "The policy's chance of this action"],
  ["p", "The world's chance of this outcome"],
];
const STRIDES: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Null outside the episode, so that a playing run does not redraw a thousand rows. */
const presentStep = computed(() => {
  const step = frame.value?.steps ?? 0;
  return episode.value && isWithin(episode.value, step) ? step : null;
});

const chanceText = (chance: number) =>
  chance < 0.005 ? "<.01" : brief(Number(chance.toFixed(2))).replace("0.", ".");

interface RowProps {
  of: Episode;
  step: EpisodeStep;
  number: number;
  isStop: boolean;
  isPresent: boolean;
  onFocus(): void;
}

function Row({ of, step, number, isStop, isPresent, onFocus }: RowProps) {
  const { move } = step;
  const point = () => {
    pointedMove.value = move;
  };
  const go = () => {
    stayWith(of);
    seek(move.step);
  };
  const row = () => (
    <tr class={isPresent ? "present" : ""} onPointerEnter={point} title={describeMove(move)}>
      <th scope="row">
        <button
          type="button"
          aria-label={`Go to step ${number}. ${describeMove(move)}`}
          aria-current={isPresent && "step"}
          tabIndex={isStop ? 0 : -1}
          onClick={go}
          onFocus={() => {
            point();
            onFocus();
          }}
        >
          {number}
        </button>
      </th>
      <td>
        {move.cell.join(",")}
        <MoveIcon move={move.action} />
        {move.slipped && (
          <span class="slipped">
            <MoveIcon move={move.heading} />
          </span>
        )}
      </td>
      <td>{brief(move.reward)}</td>
      <td>{short(step.discounted_return)}</td>
      <td>{chanceText(step.policy_chance)}</td>
      <td>{chanceText(step.world_chance)}</td>
    </tr>
  );
  return useMemo(row, [step, isStop, isPresent]);
}

/** The list is one stop for Tab however long it is, and arrow keys move within it. */
function Steps({ of }: { of: Episode }) {
  const [stop, setStop] = useState(0);
  const unlisted = of.length - of.steps.length;
  function onKeyDown(event: KeyboardEvent) {
    const stride = STRIDES[event.key];
    if (!stride) return;
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const wanted = buttons.indexOf(event.target as HTMLButtonElement) + stride;
    buttons[Math.max(0, Math.min(wanted, buttons.length - 1))]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }
  const leave = () => {
    pointedMove.value = null;
  };
  return (
    <div class="episode-steps">
      <table onKeyDown={onKeyDown} onPointerLeave={leave} onFocusOut={leave}>
        <thead>
          <tr>
            {COLUMNS.map(([name, help]) => (
              <th key={name} scope="col" title={help}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {of.steps.map((step, at) => (
            <Row
              key={step.move.step}
              of={of}
              step={step}
              number={unlisted + at + 1}
              isStop={at === stop}
              isPresent={step.move.step === presentStep.value}
              onFocus={() => setStop(at)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Chance({ of }: { of: Episode }) {
  const [byPolicy, byWorld] = [of.log10_policy_chance, of.log10_world_chance];
  const start = of.start_chance < 1 ? `, with ${brief(of.start_chance)} for the start` : "";
  return (
    <div class="episode-chance">
      <p class="help">Chance = policy Π π × world Π p{start}</p>
      <p>
        {fromLog10(byPolicy)} × {fromLog10(byWorld)} = <b>{fromLog10(byPolicy + byWorld)}</b>
      </p>
    </div>
  );
}

function absence(): string {
  if (isTooFast.value) return "Pause, step or slow to 60 steps a second to see the last episode.";
  if (!frame.value?.episodes) return "No episode has ended yet. Episode plays to the end of one.";
  return episodeError.value ? messageOf(episodeError.value) : "Replaying it…";
}

function Absence() {
  return (
    <div class="working vacant">
      <p class="about">{absence()}</p>
    </div>
  );
}

export function EpisodeCard() {
  const of = episode.value;
  if (!of) return <Absence />;
  const isCut = of.steps.at(-1)?.move.truncated;
  return (
    <div class="working episode">
      <h3>
        Episode {count(of.number)}: {counted(of.length, "step")}
        {isCut && ", cut short"}
      </h3>
      <p class="help">
        {of.steps.length < of.length
          ? `Only its last ${count(of.steps.length)} are listed and counted.`
          : "Click a step to go there."}
      </p>
      <Steps key={of.number} of={of} />
      <Chance of={of} />
    </div>
  );
}
