import type { MoveName } from "../design/model/plan";

/** As on a number pad. */
export const MOVE_KEYS: Partial<Record<string, MoveName>> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  Home: "up_left",
  PageUp: "up_right",
  End: "down_left",
  PageDown: "down_right",
  Clear: "stay",
  ".": "stay",
};
