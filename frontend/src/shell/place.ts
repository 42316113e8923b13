/** Where the user is, as the fragment of the address says it: `#design&run=<id>`. */

export const VIEWS = ["design", "train", "library"] as const;
export type ViewName = (typeof VIEWS)[number];

export interface Place {
  view: ViewName;
  /** The run that Train shows. Other views carry it too, so that a reload there keeps it. */
  run: string | null;
  /** Which half of the library is open. */
  shelf: "worlds" | "runs";
}

export function placeOf(fragment: string): Place {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  return {
    view: VIEWS.find((view) => parts.has(view)) ?? "train",
    run: parts.get("run") || null,
    shelf: parts.get("library") === "runs" ? "runs" : "worlds",
  };
}

export function fragmentOf({ view, run, shelf }: Place): string {
  const name = view === "library" && shelf === "runs" ? "library=runs" : view;
  const parts = [view !== "train" && name, run && `run=${encodeURIComponent(run)}`].filter(Boolean);
  return parts.length ? `#${parts.join("&")}` : "";
}
