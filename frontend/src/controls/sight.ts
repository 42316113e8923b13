/** The world's settings for what the agent sees. */
import type { World } from "../api/types";

export type Observation = NonNullable<World["observation"]>;

export const OBSERVATION = { field: "observation", label: "The agent sees" } as const;
export const OBSERVATIONS: Record<Observation, string> = {
  cell: "its cell",
  walls: "nearby walls",
  none: "nothing",
};

export const SENSOR_NOISE = {
  field: "sensor_noise",
  label: "Sensor noise",
  help: "The chance that a side is misread.",
  span: { low: 0, high: 0.5 },
} as const;

export const isHidden = (world: Pick<World, "observation"> | null | undefined) =>
  (world?.observation ?? "cell") !== "cell";
