/** Edits to a parameter that is either a constant or a schedule. */
import type { Schedule } from "../api/types";

export type Scheduled = number | Schedule;

export const KINDS = ["constant", "linear", "exponential"] as const;

export const startOf = (value: Scheduled) => (typeof value === "number" ? value : value.start);

/** A falling schedule never turns into a rising one: an ε set to 0 stays 0. */
export function withStart(value: Scheduled, start: number): Scheduled {
  if (typeof value === "number") return start;
  const falls = value.end <= value.start;
  return { ...value, start, end: falls ? Math.min(value.end, start) : value.end };
}

export function withKind(value: Scheduled, kind: (typeof KINDS)[number]): Scheduled {
  if (kind === "constant") return startOf(value);
  if (typeof value !== "number") return { ...value, kind };
  const end = Number((value / 10).toPrecision(2));
  return { kind, start: value, end, over: 500, per: "episode" };
}
