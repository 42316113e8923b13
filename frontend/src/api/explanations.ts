/** The server's accounts of why a table changed, and of the last episode. */
import { answer, http, withId } from "./client";
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Explanation = Schemas["Explanation"];
export type Update = Schemas["Update"];
export type Sample = Schemas["Sample"];
export type Filtered = Schemas["Filtered"];
export type Imagined = Schemas["Imagined"];
export type ImaginedMove = Schemas["ImaginedMove"];
export type Forecast = Schemas["Forecast"];
export type Search = Schemas["Search"];
export type RootAction = Schemas["RootAction"];
export type Line = Schemas["Line"];
export type Term = Schemas["Term"];
export type Entry = Schemas["Entry"];
export type Backup = Schemas["Backup"];
export type ActionBackup = Schemas["ActionBackup"];
export type Branch = Schemas["Branch"];
export type Episode = Schemas["Episode"];
export type EpisodeStep = Schemas["EpisodeStep"];

export const getEpisode = (id: string, signal?: AbortSignal) =>
  answer<Episode | null>(http.GET("/api/runs/{id}/episode", { ...withId(id), signal }));
