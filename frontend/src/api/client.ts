/** The HTTP client, and the requests that Train makes. */
import createClient from "openapi-fetch";
import { unpack } from "./packet";
import { Refusal, refusalOf } from "./refusal";
import type { paths } from "./schema";
import type {
  Algorithm,
  Command,
  Health,
  Preset,
  Rollout,
  RunInfo,
  RunRequest,
  Solution,
  SolveRequest,
  Spec,
} from "./types";

// Relative to the page, which may sit under a sub-path.
export const http = createClient<paths>({ baseUrl: new URL(".", document.baseURI).href });

/** openapi-fetch turns the tuples of an answer, such as cells, into plain arrays. */
type Widened<Data> = Data extends ArrayBuffer | Blob
  ? Data
  : Data extends (infer Item)[]
    ? Widened<Item>[]
    : Data extends object
      ? { [Key in keyof Data]: Widened<Data[Key]> }
      : Data;

type Reply<Data> = { data?: NoInfer<Widened<Data>>; error?: unknown; response: Response };

export async function answer<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new Refusal(0, "The server does not answer. Is gridlab still running?");
  });
  if (!response.ok) throw refusalOf(response.status, error);
  return data as Data;
}

export const withId = (id: string) => ({ params: { path: { id } } });
export const AS_BLOB = { parseAs: "blob" } as const;

export const getHealth = () => answer<Health>(http.GET("/api/health"));
export const getPresets = () => answer<Preset[]>(http.GET("/api/presets"));
export const getAlgorithms = () => answer<Algorithm[]>(http.GET("/api/algorithms"));
export const getRun = (id: string) => answer<RunInfo>(http.GET("/api/runs/{id}", withId(id)));
export const createRun = (body: RunRequest) => answer<RunInfo>(http.POST("/api/runs", { body }));

export const resolveSpec = (body: RunRequest, signal?: AbortSignal) =>
  answer<Spec>(http.POST("/api/runs/resolve", { body, signal }));

export const sendCommand = (id: string, body: Command) =>
  answer<RunInfo>(http.POST("/api/runs/{id}/commands", { ...withId(id), body }));

export const getRollout = (id: string, seed: number) =>
  answer<Rollout>(http.POST("/api/runs/{id}/rollout", { ...withId(id), body: { seed } }));

export async function solve(body: SolveRequest, signal?: AbortSignal, held = 0): Promise<Solution> {
  const request = http.POST("/api/solve", {
    params: { query: { format: "binary", held } },
    body,
    parseAs: "arrayBuffer",
    signal,
  });
  return unpack<Solution>(await answer<ArrayBuffer>(request));
}
