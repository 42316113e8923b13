/** A study or a sweep: its controls, its progress and its results. */
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasStatus, messageOf } from "../../api/refusal";
import { mayChange } from "../../api/session";
import type { Study } from "../../api/studies";
import { Thumbnail } from "../../board/Thumbnail";
import { Choice } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { askStudyName } from "../../library/actions";
import { Banner, COMPILING, type Message, trouble, wait } from "../../shell/Banner";
import { compiling } from "../../shell/catalog";
import { Button, Waiting } from "../../shell/parts";
import { palette } from "../../shell/theme";
import { count, counted } from "../../text/numbers";
import { sentence } from "../../text/words";
import { STATISTICS } from "../model/measures";
import { refusal, refusalText } from "../state/faults";
import { draft, entries, formError, methodOf, mode, terrain } from "../state/form";
import { swept } from "../state/results";
import {
  isActive,
  isAsking,
  isOutdated,
  orderStudy,
  restoreSettings,
  startStudy,
  statistic,
  study,
  studyError,
  studyId,
} from "../state/shown";
import { MeanBoards } from "./MeanBoards";
import { ResultTable, Verdicts } from "./ResultTable";
import { Seeds } from "./Seeds";
import { StudyCurves } from "./StudyCurves";
import { SweepChart } from "./SweepChart";

const resume = () => orderStudy("resume");

export const studyMessage = computed((): Message | null => {
  const [shown, lost] = [study.value, studyError.value ?? formError.value];
  if (hasStatus(lost, 0)) return wait("Reconnecting.", messageOf(lost));
  if (refusal.value) {
    const title = hasStatus(refusal.value, 422)
      ? "These settings cannot run."
      : "That did not work.";
    return trouble(title, sentence(refusalText.value));
  }
  if (hasStatus(studyError.value, 404))
    return trouble("That study is not here.", "It was deleted, or is on another server.");
  if (studyError.value) return trouble("The study could not be read.", messageOf(studyError.value));
  if (shown?.status === "failed")
    return {
      ...trouble("The study failed.", sentence(shown.error ?? "")),
      wayOn: mayChange(shown.owner) ? { label: "Try again", take: resume } : undefined,
    };
  const isWaiting = isAsking.value || (shown && isActive(shown) && !shown.done);
  if (isWaiting && compiling.value) return COMPILING;
  // A study is queued for a moment as it starts, and the notice would flash.
  const isHeld = shown?.status === "queued" && Date.now() - Date.parse(shown.created) > 1000;
  return isHeld ? wait("Queued.", "Other studies have the processor for now.") : null;
});

function Progress({ of: { id, name, title, status, done, total, owner } }: { of: Study }) {
  return (
    <>
      <div class="study-title">
        <div>
          <h2 dir="auto" title={title}>
            {name ?? title}
          </h2>
          {mayChange(owner) && (
            <IconButton
              icon="edit"
              label="Rename the study"
              onClick={() => askStudyName(id, name)}
            />
          )}
        </div>
        <div>
          <span class={`badge ${status}`} role="status">
            {sentence(status)}
          </span>
          {status !== "finished" && <progress aria-label="Runs done" value={done} max={total} />}
          <span>
            {done < total && `${count(done)} of `}
            {counted(total, "run")}
          </span>
          {isOutdated.value && (
            <>
              <em>The settings have changed since it ran.</em>
              <button type="button" class="link" onClick={restoreSettings}>
                Put them back
              </button>
            </>
          )}
        </div>
      </div>
      <Choice
        name="Statistic"
        value={statistic.value}
        choices={["mean", "iqm"] as const}
        wording={(each) => sentence(STATISTICS[each])}
        onChange={(next) => {
          statistic.value = next;
        }}
      />
    </>
  );
}

/** The invitation's button goes as its study starts, and hands the focus to the bar's. */
let isFocusOwed = false;

function accept() {
  isFocusOwed = true;
  startStudy();
}

function Bar() {
  const shown = study.value;
  const isChangeable = shown !== null && mayChange(shown.owner);
  const isLive = isChangeable && isActive(shown);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isFocusOwed) element.current?.querySelector("button")?.focus();
    isFocusOwed = false;
  }, []);
  return (
    <div ref={element} class="study-bar">
      <Button
        primary
        icon={isLive ? "stop" : "play"}
        aria-busy={isAsking.value}
        onClick={isLive ? () => orderStudy("stop") : startStudy}
      >
        {isLive ? "Stop" : `Run the ${mode.value}`}
      </Button>
      {isChangeable && shown.status === "stopped" && <Button onClick={resume}>Resume</Button>}
      {shown && <Progress of={shown} />}
    </div>
  );
}

const list = new Intl.ListFormat("en-GB");

function Invitation() {
  const { seeds, over } = draft.value;
  const points = mode.value === "sweep" ? over.reduce((n, { values }) => n * values.length, 1) : 1;
  const names = entries.value.map(
    (entry) => entry.label ?? methodOf(entry)?.name ?? entry.algorithm,
  );
  const where = mode.value === "sweep" ? ` at each of ${counted(points, "point")}` : "";
  return (
    <div class="blank">
      {terrain.value && (
        <Thumbnail terrain={terrain.value} palette={palette.value} width={330} height={170} />
      )}
      <h2 dir="auto">{list.format(names)}</h2>
      <p>
        One run proves nothing. This makes {count(names.length * points * seeds)} of them:{" "}
        {counted(seeds, "seed")} for each algorithm{where}.
      </p>
      <Button primary icon="play" aria-busy={isAsking.value} onClick={accept}>
        Run the {mode.value}
      </Button>
    </div>
  );
}

function Results() {
  const isSweep = swept.value.length > 0;
  return (
    <>
      <div class={isSweep ? "study-pictures sweep" : "study-pictures"}>
        {isSweep && <SweepChart />}
        <StudyCurves />
        {!isSweep && <MeanBoards />}
      </div>
      <ResultTable />
      <div class="study-details">
        <Verdicts />
        <Seeds />
      </div>
    </>
  );
}

const hasStudy = computed(() => study.value !== null);

export function StudyStage() {
  const isOpening = studyId.value && !studyError.value;
  return (
    <div class="arena study scroll-cued">
      {hasStudy.value && <Bar />}
      <Banner message={studyMessage.value} />
      {hasStudy.value ? (
        <Results />
      ) : isOpening ? (
        <Waiting>Opening the study…</Waiting>
      ) : (
        <Invitation />
      )}
    </div>
  );
}
