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
}

export function placeOf(fragment: string): Place {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  return {
    view: [...VIEWS, ...SCREENS].find((view) => parts.has(view)) ?? "train",
    run: parts.get("run") || null,
    study: parts.get("compare") || null,
    shelf: SHELVES.find((shelf) => shelf === parts.get("library")) ?? "worlds",
    lesson: parts.get("lessons") || null,
    step: Math.trunc(Number(parts.get("step"))) || 1,
  };
}

export function fragmentOf({ view, run, study, shelf, lesson, step = 1 }: Place): string {
  // A step makes its own run, so the address names none.
  if (view === "lessons")
    return lesson ? `#lessons=${encodeURIComponent(lesson)}&step=${step}` : "#lessons";
  const detail = view === "library" ? shelf !== "worlds" && shelf : view === "compare" && study;
  const name = detail ? `${view}=${encodeURIComponent(detail)}` : view;
  // A follower's run is whichever the teacher shows.
  const ofRun = run && view !== "follow" && `run=${encodeURIComponent(run)}`;
  const parts = [view !== "train" && name, ofRun].filter(Boolean);
  return parts.length ? `#${parts.join("&")}` : "";
}
