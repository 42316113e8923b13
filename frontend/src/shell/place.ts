/** Where the user is, as the fragment of the address says it: `#design&run=<id>`. */

export const VIEWS = ["design", "train", "compare", "lessons", "library", "class"] as const;
/** These have no tab, and fill the window. */
const SCREENS = ["present", "follow"] as const;
export type ViewName = (typeof VIEWS | typeof SCREENS)[number];

export const isScreen = (view: ViewName) => SCREENS.some((screen) => screen === view);

export const SHELVES = ["worlds", "runs", "studies"] as const;

export interface Place {
  view: ViewName;
  /** The run that Train shows. Other views carry it too, so that a reload there keeps it. */
  run: string | null;
  /** The study that Compare shows. */
  study: string | null;
  shelf: (typeof SHELVES)[number];
  /** The lesson that is open, and its step, counted from 1. */
  lesson?: string | null;
  step?: number;
  /** The lesson is what is on show: in its own tab, or in Present if that was entered from there. */
  isInLesson?: boolean;
  /** Present was entered from Compare, and shows its study. */
  presentsStudy?: boolean;
}

export function placeOf(fragment: string): Place {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  const view = [...VIEWS, ...SCREENS].find((each) => parts.has(each)) ?? "train";
  const lesson = parts.get("lessons") || parts.get("present") || null;
  return {
    view,
    run: parts.get("run") || null,
    study: parts.get("compare") || parts.get("study") || null,
    presentsStudy: view === "present" && !!parts.get("study"),
    shelf: SHELVES.find((shelf) => shelf === parts.get("library")) ?? "worlds",
    lesson,
    isInLesson: view === "lessons" || (view === "present" && !!lesson),
    step: Math.trunc(Number(parts.get("step"))) || 1,
  };
}

export function moved(from: Place, changes: Partial<Place>): Place {
  const to = { ...from, ...changes };
  return to.view === "present"
    ? to
    : { ...to, isInLesson: to.view === "lessons", presentsStudy: false };
}

export function fragmentOf(place: Place): string {
  const { view, run, study, shelf, lesson, step = 1, isInLesson, presentsStudy } = moved(place, {});
  // A step makes its own run, so the address names none.
  if (isInLesson && lesson) return `#${view}=${encodeURIComponent(lesson)}&step=${step}`;
  if (view === "lessons") return "#lessons";
  const detail = view === "library" ? shelf !== "worlds" && shelf : view === "compare" && study;
  const name = detail ? `${view}=${encodeURIComponent(detail)}` : view;
  // A follower's run is whichever the teacher shows.
  const ofRun = run && view !== "follow" && `run=${encodeURIComponent(run)}`;
  const ofStudy = presentsStudy && study && `study=${encodeURIComponent(study)}`;
  const parts = [view !== "train" && name, ofStudy, ofRun].filter(Boolean);
  return parts.length ? `#${parts.join("&")}` : "";
}
