/** The step on show as Present's caption: its question first, and then what to notice. */
import { computed, effect } from "@preact/signals";
import { caption } from "../present/caption";
import { StudyScenery, studyFigure } from "../present/study";
import { currentView } from "../shell/navigation";
import { Trouble } from "../shell/parts";
import { isScreen } from "../shell/place";
import { Opening, Outcome, Question, verdict } from "./StepText";
import { index, proceed, scenery, showsOutcome, step, stepCount, trouble, turnTo } from "./state";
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

export function keepCaption() {
  // Whoever has left the lesson for another view means to present what is there.
  let isFromLesson = true; // Present may have been opened while this code was on its way
  effect(() => {
    if (!isScreen(currentView.value)) isFromLesson = currentView.value === "lessons";
    const now = isFromLesson ? step.value : null;
    const { question, options = [] } = now?.predict ?? {};
    const lines = isAfter.value
      ? [verdict(), plain(now?.notice ?? "")]
      : [plain(now?.text ?? ""), question, ...options.map((option) => `• ${option}`)];
    caption.value = now && {
      title: now.title,
      text: lines.filter(Boolean).join("\n"),
      place: `${index.value + 1} of ${stepCount.value}`,
      Body,
      Scenery: SCENERY[scenery.value],
      figure: scenery.value === "study" ? studyFigure : undefined,
      next: proceed,
      previous: () => turnTo(index.value - 1),
    };
  });
}
