/** The step on show, with the buttons that run it and move through the lesson. */
import { type Signal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { go } from "../shell/navigation";
import { PlaceLink } from "../shell/PlaceLink";
import { Button, Trouble } from "../shell/parts";
import { Opening, Outcome, Question } from "./StepText";
import {
  canSkip,
  finish,
  hasStrayed,
  index,
  isPlaying,
  isRevealed,
  isRunnable,
  lesson,
  picked,
  resetStep,
  runStep,
  scenery,
  showsOutcome,
  skip,
  step,
  stepCount,
  task,
  trouble,
  turnTo,
} from "./state";

export const LIST = { lesson: null, step: 1 };

function Steps() {
  return (
    <nav class="lesson-steps" aria-label="Steps">
      {lesson.value?.steps.map(({ title }, at) => (
        <button
          key={at}
          type="button"
          title={title}
          aria-label={`Step ${at + 1}: ${title}`}
          aria-current={at === index.value ? "step" : undefined}
          onClick={() => turnTo(at)}
        >
          {at + 1}
        </button>
      ))}
    </nav>
  );
}

function RunButton() {
  const mustPick = !!step.value?.predict && picked.value === null && !showsOutcome.value;
  if (canSkip.value) return <Button onClick={skip}>Skip ahead</Button>;
  const label = isPlaying.value ? "Running…" : isRevealed.value ? "Run again" : "Run";
  return (
    <Button
      primary={!isRevealed.value}
      icon="play"
      disabled={mustPick}
      aria-busy={isPlaying.value || task.value === "staging"}
      onClick={runStep}
    >
      {mustPick ? "Predict first" : label}
    </Button>
  );
}

function leave() {
  finish();
  go(LIST);
}

function Foot() {
  const [at, primary] = [index.value, isRevealed.value];
  const isLast = at === stepCount.value - 1;
  return (
    <div class="lesson-foot">
      <Button disabled={at === 0} onClick={() => turnTo(at - 1)}>
        Back
      </Button>
      {isRunnable.value && <RunButton />}
      <Button primary={primary} onClick={() => (isLast ? leave() : turnTo(at + 1))}>
        {isLast ? "Done" : "Next"}
      </Button>
    </div>
  );
}

function Tools({ showsSettings }: { showsSettings: Signal<boolean> }) {
  if (scenery.value !== "run" && scenery.value !== "study") return null;
  return (
    <div class="lesson-tools">
      <p class="help" role="status">
        {hasStrayed.value && "You have changed things, so the numbers may differ from the text's."}
      </p>
      <button type="button" class="link" onClick={resetStep}>
        Reset step
      </button>
      <button
        type="button"
        class="link"
        onClick={() => (showsSettings.value = !showsSettings.value)}
      >
        {showsSettings.value ? "Hide settings" : "Settings"}
      </button>
    </div>
  );
}

export function LessonPanel({ showsSettings }: { showsSettings: Signal<boolean> }) {
  const outcome = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    if (!showsOutcome.value || !(isRunnable.value || step.value?.predict)) return;
    const frame = requestAnimationFrame(() =>
      outcome.current?.scrollIntoView({ block: "nearest" }),
    );
    return () => cancelAnimationFrame(frame);
  });
  return (
    <aside class="lesson-panel" aria-label="Lesson">
      <div class="lesson-head">
        <p dir="auto">
          <PlaceLink to={LIST}>All lessons</PlaceLink> / {lesson.value?.title}
        </p>
        <Steps />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and hold nothing else to focus */}
      <section key={index.value} class="lesson-text" aria-label="Step" tabIndex={0}>
        <h2 dir="auto">{step.value?.title}</h2>
        <Opening />
        <Question />
        <div ref={outcome} aria-live="polite">
          <Outcome />
          <Trouble error={trouble.value} />
        </div>
      </section>
      <Tools showsSettings={showsSettings} />
      <Foot />
    </aside>
  );
}
