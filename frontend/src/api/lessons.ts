/** The requests that lessons make. */
import { AS_BLOB, answer, http, withId } from "./client";
import { upload } from "./files";
import type { components } from "./schema";
import type { SolveRequest } from "./types";

type Schemas = components["schemas"];

export type Lesson = Schemas["Lesson"];
export type Step = Schemas["LessonStep"];
export type Outline = Schemas["LessonOutline"];
export type RewardProcess = Schemas["RewardProcess"];

export const getLessons = () => answer<Outline[]>(http.GET("/api/lessons"));
export const getLesson = (id: string) => answer<Lesson>(http.GET("/api/lessons/{id}", withId(id)));
export const loadLesson = (file: Blob) => answer<Outline>(http.POST("/api/lessons", upload(file)));
export const removeLesson = (id: string) => answer(http.DELETE("/api/lessons/{id}", withId(id)));

export const lessonFile = (id: string) =>
  answer<Blob>(http.GET("/api/lessons/{id}/lesson.md", { ...withId(id), ...AS_BLOB }));

export const getMatrix = (body: SolveRequest, signal: AbortSignal) =>
  answer<RewardProcess>(http.POST("/api/matrix", { body, signal }));
