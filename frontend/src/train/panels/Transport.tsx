import { computed } from "@preact/signals";
import { Slider } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { compact, count } from "../../text/numbers";
import { sentence } from "../../text/words";
import { SPEEDS } from "../speeds";
import { frame, hasEnded, isRunning, link, readout, status } from "../state/live";
import { hasAgent, stepWord } from "../state/setup";
import {
  canContinue,
  continueRun,
  finish,
  reset,
  setSpeedNotch,
  speed,
  speedNotch,
  stepEpisode,
  stepOnce,
  togglePlay,
} from "../state/transport";
import { performer, toggleWatch } from "../state/watch";

interface ActionProps {
  label: string;
  hint: string;
  disabled?: boolean;
  onClick(): void;
}

function Action({ label, hint, ...rest }: ActionProps) {
  return (
    <button type="button" class="button" title={hint} {...rest}>
      {label}
    </button>
  );
}

function Speed() {
  const unit = stepWord.value + (speed.value === 1 ? "" : "s");
  const text = speed.value === null ? "flat out" : `${compact(speed.value)} ${unit}/s`;
  return (
    <div class="speed">
      <span>
        Speed <b>{text}</b>
      </span>
      <Slider
        label="Speed"
        notch={speedNotch.value}
        notches={SPEEDS.length - 1}
        text={text}
        onSlide={setSpeedNotch}
      />
    </div>
  );
}

function Counter() {
  const { steps = 0, episodes = 0 } = frame.value ?? {};
  const counts = {
    ...(hasAgent.value && { Episodes: episodes }),
    [sentence(`${stepWord.value}s`)]: steps,
  };
  return (
    <dl class="counter">
      {Object.entries(counts).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

const hasReadout = computed(() => readout.value !== null);

export function Transport() {
  const ended = hasEnded.value;
  const playing = isRunning.value && !ended;
  const label = playing ? "Pause" : ended ? "Play again" : "Play";
  const hasPolicy = hasReadout.value && status.value !== "failed" && link.value !== "gone";
  return (
    <div class="transport">
      <IconButton
        icon="reset"
        label="Reset"
        title="Reset (R)"
        class="icon-button button"
        onClick={reset}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={label}
        title={`${label} (Space)`}
        class="play"
        onClick={togglePlay}
      />
      <div class="actions">
        <Action label="Step" hint="One step (S)" disabled={ended} onClick={stepOnce} />
        {hasAgent.value && (
          <Action label="Episode" hint="One episode (E)" disabled={ended} onClick={stepEpisode} />
        )}
        {canContinue.value ? (
          <Action label="Continue" hint="Go on for as long again (C)" onClick={continueRun} />
        ) : (
          <Action
            label="Finish"
            hint="Run to the end, flat out (F)"
            disabled={ended}
            onClick={finish}
          />
        )}
        <Action
          label={performer.value ? "Stop" : "Watch"}
          hint="Play the present policy, without learning (W)"
          disabled={!hasPolicy}
          onClick={toggleWatch}
        />
      </div>
      <Speed />
      <Counter />
    </div>
  );
}
