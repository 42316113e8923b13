/** What is remembered of the student's way through the lessons. None of it goes to the server. */
import { stored } from "../shell/stored";

/** For each lesson, the step that was last open, counted from 1, or that it was gone through. */
export const bookmarks = stored<Partial<Record<string, number | "done">>>("lesson-bookmarks", {});

export function bookmark(id: string, at: number | "done") {
  const marks = bookmarks.peek();
  if (marks[id] !== "done") bookmarks.value = { ...marks, [id]: at };
}

/** By step. They last as long as the tab, so a new one asks the questions afresh. */
export const picks = stored<Partial<Record<string, string>>>("lesson-picks", {}, "sessionStorage");

/** The step on show, if it has been run, or has started this study. */
export const lastRun = stored<{ step: string; study?: string } | null>(
  "lesson-last-run",
  null,
  "sessionStorage",
);
