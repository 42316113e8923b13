/** Where the user is, as the fragment of the address says it: `#design&run=<id>`. */

export const VIEWS = ["design", "train", "compare", "library", "class"] as const;
export type ViewName = (typeof VIEWS)[number];

export const SHELVES = ["worlds", "runs", "studies"] as const;

export interface Place {
  view: ViewName;
  /** The run that Train shows. Other views carry it too, so that a reload there keeps it. */
  run: string | null;
  /** The study that Compare shows. */
  study: string | null;
  shelf: (typeof SHELVES)[number];
}

export function placeOf(fragment: string): Place {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  return {
    view: VIEWS.find((view) => parts.has(view)) ?? "train",
    run: parts.get("run") || null,
    study: parts.get("compare") || null,
    shelf: SHELVES.find((shelf) => shelf === parts.get("library")) ?? "worlds",
  };
}

export function fragmentOf({ view, run, study, shelf }: Place): string {
  const detail = view === "library" ? shelf !== "worlds" && shelf : view === "compare" && study;
  const name = detail ? `${view}=${encodeURIComponent(detail)}` : view;
  const parts = [view !== "train" && name, run && `run=${encodeURIComponent(run)}`].filter(Boolean);
  return parts.length ? `#${parts.join("&")}` : "";
}
