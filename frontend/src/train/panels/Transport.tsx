import { computed } from "@preact/signals";
import { Action, Counts, PlayButtons, SpeedSlider } from "../../controls/playing";
import { sentence } from "../../text/words";
import { frame, hasEnded, isFed, isRunning, link, readout, status } from "../state/live";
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

export function Counter() {
  const { steps = 0, episodes = 0 } = frame.value ?? {};
  const counts = {
    ...(hasAgent.value && { Episodes: episodes }),
    [sentence(`${stepWord.value}s`)]: steps,
  };
  return <Counts counts={counts} />;
}

const hasReadout = computed(() => readout.value !== null);

export function Watch() {
  const isBroken = status.value === "failed" && !isFed.value;
  const hasPolicy = hasReadout.value && !isBroken && link.value !== "gone";
  return (
    <Action
      label={performer.value ? "Stop" : "Watch"}
      hint="Play the present policy, without learning (W)"
      disabled={!hasPolicy}
      onClick={toggleWatch}
    />
  );
}

export function Transport() {
  const ended = hasEnded.value;
  const playing = isRunning.value && !ended;
  return (
    <div class="transport">
      <PlayButtons playing={playing} ended={ended} onReset={reset} onToggle={togglePlay} />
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
        <Watch />
      </div>
      <SpeedSlider
        unit={stepWord.value}
        speed={speed.value}
        notch={speedNotch.value}
        onSlide={setSpeedNotch}
      />
      <Counter />
    </div>
  );
}
