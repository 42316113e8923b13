/** Two to four learners on the same world and seed, on one clock and one colour scale. */

import { computed } from "@preact/signals";
import { hasStatus, messageOf } from "../../api/refusal";
import { measureOf } from "../../board/speech";
import { OptimalBadge } from "../../controls/OptimalBadge";
import { Action, Counts, PlayButtons, SpeedSlider } from "../../controls/playing";
import { Radios } from "../../controls/Radios";
import { isHidden } from "../../controls/sight";
import { Banner, COMPILING, LOADING_TORCH, type Message, trouble, wait } from "../../shell/Banner";
import { compiling } from "../../shell/catalog";
import { Trouble } from "../../shell/parts";
import { estimateWords, worthText } from "../../text/grades";
import { count, counted, precise } from "../../text/numbers";
import { sentence } from "../../text/words";
import { predicts } from "../../train/state/setup";
import { Boards, SharedScale } from "../panels/Boards";
import { methodOf, world } from "../state/form";
import { openInTrain } from "../state/replay";
import {
  clock,
  field,
  finish,
  hasEnded,
  LAYERS,
  layer,
  layerId,
  loading,
  playing,
  raceError,
  reset,
  setSpeedNotch,
  speed,
  speedNotch,
  standings,
  stepOnce,
  togglePlay,
} from "./clock";
import { RaceCurves } from "./RaceCurves";
import { isOver, type Standing } from "./racers";
import { names, scenes } from "./scenes";

const Clock = () => <Counts counts={{ Steps: clock.value }} />;

function Transport() {
  const ended = hasEnded.value;
  return (
    <div class="transport">
      <PlayButtons playing={playing.value} ended={ended} onReset={reset} onToggle={togglePlay} />
      <div class="actions">
        <Action label="Step" hint="One step each (S)" disabled={ended} onClick={stepOnce} />
        <Action
          label="Finish"
          hint="Run to the end, flat out (F)"
          disabled={ended}
          onClick={finish}
        />
      </div>
      <SpeedSlider
        unit="step"
        speed={speed.value}
        notch={speedNotch.value}
        onSlide={setSpeedNotch}
      />
      <Clock />
    </div>
  );
}

const message = computed((): Message | null => {
  const error = raceError.value;
  if (hasStatus(error, 0)) return wait("Reconnecting.", messageOf(error));
  if (error) return trouble("The race cannot run.", sentence(messageOf(error)));
  if (loading.value === "torch") return LOADING_TORCH;
  return loading.value || (compiling.value && !clock.value) ? COMPILING : null;
});

function Badges({ standing: { run } }: { standing: Standing }) {
  const ending =
    run.status === "finished" ? `Finished at step ${count(run.steps)}` : sentence(run.status);
  return (
    <>
      {run.grade?.optimal && !predicts(methodOf(run.spec)) && <OptimalBadge grade={run.grade} />}
      {isOver({ run }) && <span class={`badge ${run.status}`}>{ending}</span>}
    </>
  );
}

function gradeText({ frame, run }: Standing): string {
  const grade = frame?.grade ?? run.grade;
  if (!grade) return "Not graded yet";
  if (predicts(methodOf(run.spec))) return `Off by ${precise(grade.value_error)}`;
  const worth = grade.policy_value === null ? "Its policy never ends" : `Worth ${worthText(grade)}`;
  if (grade.upper_bound)
    return methodOf(run.spec)?.step === "sweep" ? `${worth} · sees the cell` : worth;
  return `${worth} · ${grade.arrows ? counted(grade.wrong_arrows, "wrong arrow") : "no arrows yet"}`;
}

function Foot({ standing, name }: { standing: Standing | undefined; name: string }) {
  if (!standing) return <p class="pane-foot">Ready</p>;
  const { run } = standing;
  const budget = isOver(standing) ? {} : { steps: run.steps, episodes: null };
  return (
    <div class="pane-foot">
      <Trouble error={run.error} />
      <span title={estimateWords(standing.frame?.grade ?? run.grade)}>
        {gradeText(standing)}
        {run.episodes > 0 && ` · ${counted(run.episodes, "episode")}`}
      </span>
      <button
        type="button"
        class="link"
        aria-label={`Open in Train: ${name}`}
        onClick={() => openInTrain({ ...run.spec, ...budget })}
      >
        Open in Train
      </button>
    </div>
  );
}

const RADIOS = LAYERS.map(({ id, label, help }) => ({ id, label, title: help }));

function showLayer(id: string) {
  layerId.value = id;
}

function Stage() {
  const panes = scenes.value.map((scene, at) => {
    const [standing, name] = [standings.value[at], names.value[at] ?? ""];
    const aside = standing && <Badges standing={standing} />;
    return { name, scene, aside, foot: <Foot standing={standing} name={name} /> };
  });
  return (
    <div class="stage">
      <div class="stage-head">
        <Radios label="Layer" radios={RADIOS} value={layerId.value} onChange={showLayer} />
        {clock.value > 0 ? (
          <div class="legend">
            {layerId.value !== "q" && <span class="legend-path">greedy path</span>}
            {layerId.value !== "q" && !isHidden(world.value) && (
              <span class="legend-wrong">wrong arrow</span>
            )}
            <SharedScale scenes={scenes.value} />
          </div>
        ) : (
          field.value.length < 2 && (
            <div class="legend">Add an algorithm for it to race against.</div>
          )
        )}
      </div>
      <Banner message={message.value} />
      <Boards
        panes={panes}
        about={layer.value.help}
        measure={measureOf(layer.value)}
        isChanging={playing.value}
      />
    </div>
  );
}

export function Race() {
  return (
    <div class="arena race">
      <Transport />
      <Stage />
      <RaceCurves />
    </div>
  );
}
