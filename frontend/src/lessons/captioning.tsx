/** The step on show as Present's caption: its question first, and then what to notice. */
import { computed, effect } from "@preact/signals";
import { messageOf } from "../api/refusal";
import { type Caption, lessonCaption } from "../present/caption";
import { StudyScenery, studyFigure } from "../present/study";
import { place } from "../shell/navigation";
import { Trouble } from "../shell/parts";
import { Opening, Outcome, Question, verdict } from "./StepText";
import {
  index,
  isFinished,
  lesson,
  lessonError,
  lessonId,
  proceed,
  scenery,
  showsOutcome,
  step,
  stepCount,
  trouble,
  turnBack,
} from "./state";
import { WalkView } from "./WalkView";

const isAfter = computed(() => showsOutcome.value && !!(step.value?.notice || step.value?.predict));

function Body() {
  if (trouble.value) return <Trouble error={trouble.value} />;
  if (isAfter.value) return <Outcome />;
  return (
    <>
      <Opening />
      <Question />
    </>
  );
}

const SCENERY = { run: undefined, study: StudyScenery, walk: WalkView, none: () => null };

function plain(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const lines = body.querySelectorAll("p, li:not(:has(p)), tr, pre, h3, h4");
  return [...lines].map((line) => line.textContent.replace(/\s+/g, " ").trim()).join("\n");
}

function captionNow(): Caption {
  const now = step.value;
  if (!now) {
    const text = lessonError.value ? messageOf(lessonError.value) : "Opening the lesson…";
    return { title: "Lesson", text, Scenery: SCENERY.none, next() {}, previous() {} };
  }
  const common = {
    Scenery: SCENERY[scenery.value],
    figure: scenery.value === "study" ? studyFigure : undefined,
    next: proceed,
    previous: turnBack,
  };
  if (isFinished.value) {
    const text = `That was the last step of “${lesson.value?.title}”.`;
    return { title: "End of the lesson", text, ...common };
  }
  const { question, options = [] } = now.predict ?? {};
  const lines = isAfter.value
    ? [verdict(), plain(now.notice)]
    : [plain(now.text), question, ...options.map((option) => `• ${option}`)];
  return {
    title: now.title,
    text: lines.filter(Boolean).join("\n"),
    place: `${index.value + 1} of ${stepCount.value}`,
    Body,
    ...common,
  };
}

/** Whoever has left the lesson for another view means to present what is there. */
const isCaptioned = computed(() => !!(place.value.isInLesson && lessonId.value));

export function keepCaption() {
  effect(() => {
    lessonCaption.value = isCaptioned.value ? captionNow() : null;
  });
}
