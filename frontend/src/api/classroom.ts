/** The requests of shared mode: the class, its links, the hand-out and the wall. */
import { answer, http, withId } from "./client";
import type { components } from "./schema";
import type { World } from "./types";

type Schemas = components["schemas"];

export type Roll = Schemas["ClassList"];
export type Invite = Schemas["Link"];
export type Handout = Schemas["Handout"];
export type Seat = Schemas["Seat"];
export type WallRun = Schemas["WallRun"];
export type WallChanges = Schemas["WallChanges"];

export const getRoll = () => answer<Roll>(http.GET("/api/class"));
export const removeStudent = (id: string) =>
  answer(http.DELETE("/api/class/students/{id}", withId(id)));
export const removeStudents = () => answer(http.DELETE("/api/class/students"));

export type Shareable = "worlds" | "runs" | "experiments";

export const shareWithClass = (kind: Shareable, id: string, shared: boolean) =>
  answer(
    http.PUT("/api/class/shared/{kind}/{id}", { params: { path: { kind, id } }, body: { shared } }),
  );

/** With `replace`, earlier links of that kind stop working. */
export const newLink = (kind: "invite" | "teacher-link", replace = false) =>
  answer<Invite>(http.POST(`/api/class/${kind}`, { body: { replace } }));

export const getHandout = () => answer<Handout | null>(http.GET("/api/class/handout"));
export const getHandoutWorld = () => answer<World>(http.GET("/api/class/handout/world"));
export const putHandout = (world: World | string) =>
  answer<Handout>(http.PUT("/api/class/handout", { body: { world } }));
export const deleteHandout = () => answer(http.DELETE("/api/class/handout"));

export const readWall = (body: Schemas["WallRequest"]) =>
  answer<WallChanges>(http.POST("/api/class/wall", { body }));
