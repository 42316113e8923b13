/** The requests that the Design view makes. */
import { answer, http } from "../api/client";
import { unpack } from "../api/packet";
import type { components } from "../api/schema";
import type { Solution, World } from "../api/types";

type Schemas = components["schemas"];

export type Generator = Schemas["Generator"];
export type Recipe = Schemas["Recipe"];
export type Played = Schemas["Played"];

export async function solveLayer(world: World, held: number, signal: AbortSignal) {
  const request = http.POST("/api/solve", {
    params: { query: { format: "binary", held, tables: "values,arrows,signs" } },
    body: { world },
    parseAs: "arrayBuffer",
    signal,
  });
  return unpack<Solution>(await answer<ArrayBuffer>(request));
}

export const getGenerators = () => answer<Generator[]>(http.GET("/api/generators"));

export const generate = (body: Recipe, signal: AbortSignal) =>
  answer<Schemas["Generated"]>(http.POST("/api/generate", { body, signal }));

export const play = (body: Schemas["PlayRequest"], signal?: AbortSignal) =>
  answer<Played>(http.POST("/api/play", { body, signal }));

/** The server checks a world's text, and fills in its defaults. */
export async function readWorld(text: string, signal: AbortSignal): Promise<World> {
  const request = http.POST("/api/worlds/import", {
    params: { query: { name: "world.json" } },
    body: text,
    bodySerializer: String,
    signal,
  });
  return (await answer<Schemas["Imported"]>(request)).world;
}
