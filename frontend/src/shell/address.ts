/** Keeps the address, the view and the run on show in step. */
import { computed, effect, untracked } from "@preact/signals";
import { payloadIn } from "../share/link";
import { openShared } from "../share/opening";
import { sentence } from "../text/words";
import { showView } from "../train/state/live";
import { ensureWorld, openRun, wantedRun } from "../train/state/opening";
import { view } from "../train/state/view";
import { amend, currentView, place } from "./navigation";
import { placeOf } from "./place";
import { complain } from "./toasts";

const addressedRun = computed(() => place.value.run);
const isLessonPresented = computed(() => currentView.value === "present" && place.value.isInLesson);

/** A link is opened once, and then leaves the address, which goes on to say where the user is. */
function openLinkInAddress(): boolean {
  const payload = payloadIn(location.hash);
  if (payload !== null) openShared(payload);
  return payload !== null;
}

function readAddress() {
  if (openLinkInAddress()) return amend({});
  const next = placeOf(location.hash);
  // Going back to another view, or to a time before the run began, does not end the run.
  const showsRun = next.view === "train" || (next.view === "present" && !next.presentsStudy);
  const keepsRun = !showsRun || !next.run;
  // Only Compare has its study in the address, and it is still there on coming back.
  const { study } = next.view === "compare" || next.presentsStudy ? next : place.value;
  const { lesson, step } = next.isInLesson ? next : place.value;
  amend({ ...next, study, lesson, step, ...(keepsRun && { run: wantedRun.value }) });
}

function followRun() {
  const id = addressedRun.value;
  untracked(() => {
    if (id && id !== wantedRun.value) openRun(id);
  });
}

/** The lesson's code sets Present's caption, and after a reload nothing else would fetch it. */
function fetchPresentedLesson() {
  if (!isLessonPresented.value) return;
  import("../lessons/LessonsView").catch((error) => complain("The lesson could not open.", error));
}

function nameTab() {
  document.title = `${sentence(currentView.value)} · Gridlab`;
}

/** Returns a function that stops following. */
export function followAddress(): () => void {
  if (!openLinkInAddress() && !place.value.run) ensureWorld();
  addEventListener("popstate", readAddress);
  const stops = [
    effect(followRun),
    effect(() => amend({ run: wantedRun.value })),
    effect(() => void showView(view.value)),
    effect(fetchPresentedLesson),
    effect(nameTab),
  ];
  return () => {
    removeEventListener("popstate", readAddress);
    for (const stop of stops) stop();
  };
}
