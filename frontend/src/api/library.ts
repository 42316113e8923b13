/** The requests that keep worlds and runs. */
import { answer, http, withId } from "./client";
import { listStudies, type StudyBrief } from "./studies";
import type { RunInfo, SavedWorld, Shelf, World } from "./types";

export interface ShelfQuery {
  kind: "worlds" | "runs" | "studies";
  q: string;
  limit: number;
  offset: number;
}

export type Page = Shelf | { total: number; items: StudyBrief[] };

export async function getShelf({ kind, ...rest }: ShelfQuery, signal?: AbortSignal): Promise<Page> {
  if (kind !== "studies")
    return answer<Shelf>(
      http.GET("/api/library", { params: { query: { kind, ...rest } }, signal }),
    );
  const words = rest.q.toLowerCase().split(/\s+/);
  const found = (await listStudies(signal)).filter(({ name, title, world_name }) =>
    words.every((word) => [name, title, world_name].join(" ").toLowerCase().includes(word)),
  );
  return { total: found.length, items: found.slice(rest.offset, rest.offset + rest.limit) };
}

export const getWorld = (id: string) =>
  answer<SavedWorld>(http.GET("/api/worlds/{id}", withId(id)));
export const createWorld = (body: World) => answer<SavedWorld>(http.POST("/api/worlds", { body }));
export const deleteWorld = (id: string) => answer(http.DELETE("/api/worlds/{id}", withId(id)));
export const restoreWorld = (id: string) =>
  answer<SavedWorld>(http.POST("/api/worlds/{id}/restore", withId(id)));

/** Refused with 412 if the world has been saved since that revision. */
export const replaceWorld = (id: string, revision: number, body: World) =>
  answer<SavedWorld>(
    http.PUT("/api/worlds/{id}", { ...withId(id), body, headers: { "If-Match": `"${revision}"` } }),
  );

export const nameRun = (id: string, name: string | null) =>
  answer<RunInfo>(http.PATCH("/api/runs/{id}", { ...withId(id), body: { name } }));
/** It is carried out even if the page closes meanwhile. */
export const deleteRun = (id: string) =>
  answer(http.DELETE("/api/runs/{id}", { ...withId(id), keepalive: true }));
export const restoreRun = (id: string) =>
  answer<RunInfo>(http.POST("/api/runs/{id}/restore", withId(id)));
