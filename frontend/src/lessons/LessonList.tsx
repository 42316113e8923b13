import type { Outline } from "../api/lessons";
import { isStudent } from "../api/session";
import { FileButton } from "../controls/FileButton";
import { IconButton } from "../controls/Icon";
import { PlaceLink } from "../shell/PlaceLink";
import { Trouble, Waiting } from "../shell/parts";
import { counted } from "../text/numbers";
import { bookmarks } from "./progress";
import { Prose } from "./StepText";
import { listed, loadFaults, remove, save, takeLessons } from "./shelf";

function Card({ of, number }: { of: Outline; number: number }) {
  const mark = bookmarks.value[of.id];
  const step = typeof mark === "number" ? Math.min(mark, of.steps) : 1;
  return (
    <li>
      <h3 dir="auto">
        <PlaceLink to={{ lesson: of.id, step }}>
          {of.builtin && <span>{number}</span>} {of.title}
        </PlaceLink>
      </h3>
      <Prose html={of.summary} />
      <footer>
        <span class="help">
          {step > 1 ? `At step ${step} of ${of.steps}` : counted(of.steps, "step")}
          {mark === "done" && <b> · Done</b>}
        </span>
        {!isStudent.value && (
          <IconButton icon="export" label={`Download ${of.title}`} onClick={() => save(of)} />
        )}
        {!isStudent.value && !of.builtin && (
          <IconButton icon="bin" label={`Remove ${of.title}`} onClick={() => remove(of)} />
        )}
      </footer>
    </li>
  );
}

function Cards({ lessons }: { lessons: Outline[] }) {
  return (
    <ol class="lesson-cards">
      {lessons.map((each, at) => (
        <Card key={each.id} of={each} number={at + 1} />
      ))}
    </ol>
  );
}

export function LessonList() {
  const all = listed.last.value?.answer;
  const own = all?.filter(({ builtin }) => !builtin) ?? [];
  return (
    <main class="lesson-list">
      <header>
        <div>
          <h2>Lessons</h2>
          <p>About five minutes each. Predict what will happen, run it, and see why.</p>
        </div>
        {!isStudent.value && (
          <FileButton accept=".md,.markdown,.txt" onPick={(file) => takeLessons([file])}>
            Load a lesson
          </FileButton>
        )}
      </header>
      {[...loadFaults.value.map((fault) => new Error(fault)), listed.error.value].map(
        (error, at) => (
          <Trouble key={at} error={error} />
        ),
      )}
      {own.length > 0 && (
        <>
          <h2>{isStudent.value ? "From your teacher" : "Your own"}</h2>
          <Cards lessons={own} />
          <h2>Built in</h2>
        </>
      )}
      {all && <Cards lessons={all.filter(({ builtin }) => builtin)} />}
      {!all && !listed.error.value && <Waiting>Loading the lessons…</Waiting>}
    </main>
  );
}
