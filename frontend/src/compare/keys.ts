/** The Compare view's keys: those of Train, where they mean anything here. */
import { openKeyHelp, type Shortcut } from "../train/keys";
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
import { mode } from "./state/form";

const inRace = (act: Shortcut["act"]) => (key: string) => mode.value === "race" && act(key);

function showLayer(key: string) {
  layerId.value = LAYERS[Number(key) - 1]?.id ?? layerId.value;
}

const nudgeSpeed = (key: string) => setSpeedNotch(speedNotch.value + (key === "]" ? 1 : -1));

export const COMPARE_KEYS: Shortcut[] = [
  { keys: [" "], shown: "Space", does: "Race: play or pause", act: inRace(togglePlay) },
  { keys: ["s"], shown: "S", does: "Race: one step", act: inRace(stepOnce), repeats: true },
  { keys: ["f"], shown: "F", does: "Race: finish, flat out", act: inRace(finish) },
  { keys: ["r"], shown: "R", does: "Race: reset", act: inRace(reset) },
  {
    keys: ["[", "]"],
    shown: "[ ]",
    does: "Race: slower, faster",
    act: inRace(nudgeSpeed),
    repeats: true,
  },
  { keys: [..."1234"], shown: "1 to 4", does: "Race: choose a layer", act: inRace(showLayer) },
  { keys: ["?"], shown: "?", does: "Show these keys", act: openKeyHelp },
];
