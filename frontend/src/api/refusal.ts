import { sentence } from "../text/words";

/** Why a request came to nothing, in words fit to show. */
export class Refusal extends Error {
  constructor(
    /** The HTTP status, or 0 if the server never answered. */
    readonly status: number,
    message: string,
    /** Each thing that was wrong, with the field that it was in. */
    readonly faults: Fault[] = [],
  ) {
    super(message);
  }
}

export interface Fault {
  loc: (string | number)[];
  msg: string;
}

const UNSAID: Fault["loc"] = ["body", "params", "file"];

function describeFault({ loc, msg }: Fault): string {
  const field = loc.filter((part) => !UNSAID.includes(part)).join(".");
  const message = msg.replace(/^Value error, /, "");
  return field ? `${field}: ${message}` : message;
}

/** Reads FastAPI's `detail`, which is a sentence or a list of faults. */
export function refusalOf(status: number, body: unknown): Refusal {
  const detail = (body as { detail?: string | Fault[] } | undefined)?.detail;
  if (Array.isArray(detail))
    return new Refusal(status, detail.map(describeFault).join("\n"), detail);
  if (status === 429 && detail) return new Refusal(status, sentence(detail).replace(/\.?$/, "."));
  return new Refusal(status, detail ?? `The server answered with status ${status}.`);
}

export const hasStatus = (error: unknown, status: number) =>
  error instanceof Refusal && error.status === status;

/** The same request may well succeed in a moment. */
export const isPassing = (error: unknown) => hasStatus(error, 0) || hasStatus(error, 429);

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
