/** The list of lessons, or one of them beside the real playground. */
import { useSignal } from "@preact/signals";
import { CompareView } from "../compare/CompareView";
import { PlaceLink } from "../shell/PlaceLink";
import { Trouble, Waiting } from "../shell/parts";
import { TrainView } from "../train/TrainView";
import { keepCaption } from "./captioning";
import { LessonList } from "./LessonList";
import { LessonPanel, LIST } from "./LessonPanel";
import { lesson, lessonError, lessonId, scenery } from "./state";
import { WalkView } from "./WalkView";

const VIEW_OF = { run: TrainView, study: CompareView, walk: WalkView, none: () => <main /> };

keepCaption();

function Unopened() {
  if (!lessonError.value) return <Waiting>Opening the lesson…</Waiting>;
  return (
    <main class="lesson-list">
      <Trouble error={lessonError.value} />
      <PlaceLink to={LIST}>All lessons</PlaceLink>
    </main>
  );
}

export function LessonsView() {
  const showsSettings = useSignal(false);
  if (!lessonId.value) return <LessonList />;
  if (!lesson.value) return <Unopened />;
  const View = VIEW_OF[scenery.value];
  const hasSettings = showsSettings.value && scenery.value !== "walk";
  return (
    <div class={`lesson of-${scenery.value}${hasSettings ? " with-settings" : ""}`}>
      <LessonPanel showsSettings={showsSettings} />
      <View />
    </div>
  );
}
