/** The requests that turn files into worlds and runs, and back. */
import { AS_BLOB, answer, http, withId } from "./client";
import type { GradeRequest, Imported, Marking, RunInfo, World } from "./types";

export const upload = (file: Blob) => ({
  body: "",
  bodySerializer: () => file,
  headers: { "Content-Type": "application/octet-stream" },
});

/** `choices` holds the file's name, its scenario and any assumption that was flipped. */
export const importWorld = (file: Blob, choices: Record<string, string>, signal?: AbortSignal) =>
  answer<Imported>(
    http.POST("/api/worlds/import", {
      params: { query: choices },
      ...upload(file),
      signal,
    }),
  );

/** Has the server check a world and resolve its tiles, without solving it. */
export const checkWorld = (world: unknown, signal?: AbortSignal) =>
  importWorld(new Blob([JSON.stringify(world)]), { name: "world.json" }, signal);

export const exportWorld = (world: World, format: "json" | "ascii") =>
  answer<Blob>(
    http.POST("/api/worlds/export", { params: { query: { format } }, body: { world }, ...AS_BLOB }),
  );

export const solutionCsv = (world: World) =>
  answer<Blob>(
    http.POST("/api/solve", { params: { query: { format: "csv" } }, body: { world }, ...AS_BLOB }),
  );

export const runCsv = (id: string, part: "snapshot" | "grades" | "curve" | "returns") =>
  answer<Blob>(http.GET(`/api/runs/{id}/${part}.csv`, { ...withId(id), ...AS_BLOB }));

export const runFile = (id: string) =>
  answer<Blob>(http.GET("/api/runs/{id}/download", { ...withId(id), ...AS_BLOB }));

function base64Of(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice());
  });
}

export const gradeFile = async (file: Blob, rest: GradeRequest) =>
  answer<Marking>(http.POST("/api/grade", { body: { ...rest, file: await base64Of(file) } }));

export const importRun = (file: Blob) =>
  answer<RunInfo>(http.POST("/api/runs/import", upload(file)));
