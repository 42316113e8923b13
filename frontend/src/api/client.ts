/** Every HTTP request that the page makes. */
import createClient from "openapi-fetch";
import { unpack } from "./packet";
import { Refusal, refusalOf } from "./refusal";
import type { paths } from "./schema";
import type { Command, RunRequest, Solution, SpecRequest, World } from "./types";

// Relative to the page, which may sit under a sub-path.
const http = createClient<paths>({ baseUrl: new URL(".", document.baseURI).href });

type Reply<Data> = { data?: Data; error?: unknown; response: Response };

async function answer<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new Refusal(0, "The server does not answer. Is gridlab still running?");
  });
  if (data === undefined) throw refusalOf(response.status, error);
  return data;
}

const ofRun = (run_id: string) => ({ params: { path: { run_id } } });

export const getHealth = () => answer(http.GET("/api/health"));
export const getPresets = () => answer(http.GET("/api/presets"));
export const getAlgorithms = () => answer(http.GET("/api/algorithms"));
export const getRun = (id: string) => answer(http.GET("/api/runs/{run_id}", ofRun(id)));
export const createRun = (body: RunRequest) => answer(http.POST("/api/runs", { body }));

export const resolveSpec = (body: SpecRequest, signal?: AbortSignal) =>
  answer(http.POST("/api/runs/resolve", { body, signal }));

export const sendCommand = (id: string, body: Command) =>
  answer(http.POST("/api/runs/{run_id}/commands", { ...ofRun(id), body }));

export const getRollout = (id: string) =>
  answer(http.POST("/api/runs/{run_id}/rollout", { ...ofRun(id), body: {} }));

export async function solve(world: World, signal?: AbortSignal): Promise<Solution> {
  const request = http.POST("/api/solve", {
    params: { query: { format: "binary" } },
    body: { world },
    parseAs: "arrayBuffer",
    signal,
  });
  return unpack<Solution>(await answer(request));
}
