/** The Compare view's keys: those of Train, where they mean anything here. */
import { openKeyHelp, type Shortcut, speedKeys } from "../train/keys";
import type { Mode } from "./model/draft";
import {
  finish,
  LAYERS,
  layerId,
  reset,
  setSpeedNotch,
  speedNotch,
  stepOnce,
  togglePlay,
} from "./race/clock";

function showLayer(key: string) {
  layerId.value = LAYERS[Number(key) - 1]?.id ?? layerId.value;
}

const HELP: Shortcut = { keys: ["?"], shown: "?", does: "Show these keys", act: openKeyHelp };

export const COMPARE_KEYS: Shortcut[] = [
  { keys: [" "], shown: "Space", does: "Race: play or pause", act: togglePlay },
  { keys: ["s"], shown: "S", does: "Race: one step", act: stepOnce, repeats: true },
  { keys: ["f"], shown: "F", does: "Race: finish, flat out", act: finish },
  { keys: ["r"], shown: "R", does: "Race: reset", act: reset },
  speedKeys("Race: slower, faster", speedNotch, setSpeedNotch),
  { keys: [..."1234"], shown: "1 to 4", does: "Race: choose a layer", act: showLayer },
  HELP,
];

/** Outside a race, Space is left to scroll the results. */
export const keysOf = (mode: Mode) => (mode === "race" ? COMPARE_KEYS : [HELP]);
