/** The Train view's keys. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { isChord, isControlsKey, isWithin } from "../controls/keyboard";
import { MOVE_KEYS } from "../controls/moveKeys";
import { show } from "../shell/navigation";
import { stored } from "../shell/stored";
import { toggleArrows } from "./state/arrows";
import { isOnlyShown } from "./state/live";
import { fork, seekMoment, stepBack } from "./state/time";
import { steer, toggleTool, toggleWall, tool } from "./state/tools";
import {
  continueRun,
  finish,
  pending,
  reset,
  setSpeedNotch,
  speedNotch,
  stepEpisode,
  stepOnce,
  togglePlay,
} from "./state/transport";
import { chosenLayer, inspectedCell, layers } from "./state/view";
import { toggleWatch } from "./state/watch";

export interface Shortcut {
  keys: string[];
  shown: string;
  does: string;
  act(key: string): void;
  /** Holding the key down repeats it. */
  repeats?: boolean;
  /** It also works on a run that learned elsewhere, or is somebody else's. */
  onlyLooks?: boolean;
}

/** Single-key shortcuts get in the way of speech input, so they can be turned off. */
export const keysEnabled = stored("keys", true);
export const keyHelpOpen = signal(false);

export function openKeyHelp() {
  keyHelpOpen.value = true;
}

function showLayer(key: string) {
  chosenLayer.value = layers.value[Number(key) - 1]?.id ?? chosenLayer.value;
}

/** The keys that move a speed slider by a notch. */
export const speedKeys = (
  does: string,
  notch: ReadonlySignal<number>,
  slide: (notch: number) => void,
): Shortcut => ({
  keys: ["[", "]"],
  shown: "[ ]",
  does,
  act: (key) => slide(notch.value + (key === "]" ? 1 : -1)),
  repeats: true,
});

export const SHORTCUTS: Shortcut[] = [
  { keys: [" "], shown: "Space", does: "Play or pause", act: togglePlay },
  { keys: ["s"], shown: "S", does: "One step", act: stepOnce, repeats: true },
  { keys: ["e"], shown: "E", does: "One episode", act: stepEpisode, repeats: true },
  { keys: ["f"], shown: "F", does: "Finish, flat out", act: finish },
  { keys: ["c"], shown: "C", does: "Continue a finished run", act: continueRun },
  { keys: ["b"], shown: "B", does: "One step back", act: stepBack, repeats: true },
  {
    keys: ["p", "n"],
    shown: "P N",
    does: "To the previous or next mark, or that end",
    act: (key) => seekMoment(key === "p" ? -1 : 1),
  },
  { keys: ["y"], shown: "Y", does: "Fork a new run from here", act: fork },
  {
    keys: ["d"],
    shown: "D",
    does: "Steer: arrows, Home, End, PgUp, PgDn and . move",
    act: () => toggleTool("steer"),
  },
  {
    keys: ["x"],
    shown: "X",
    does: "Walls: draw them, or press Enter on a cell",
    act: () => toggleTool("walls"),
  },
  { keys: ["r"], shown: "R", does: "Reset", act: reset, onlyLooks: true },
  {
    keys: ["w"],
    shown: "W",
    does: "Watch the policy, without learning",
    act: toggleWatch,
    onlyLooks: true,
  },
  speedKeys("Slower, faster", speedNotch, setSpeedNotch),
  {
    keys: [..."123456789"],
    shown: "1 to 9",
    does: "Choose a layer",
    act: showLayer,
    onlyLooks: true,
  },
  { keys: ["a"], shown: "A", does: "Arrows by chance, or greedy", act: toggleArrows },
  {
    keys: ["v"],
    shown: "V",
    does: "Present, on a projector",
    act: () => show("present"),
    onlyLooks: true,
  },
  { keys: ["?"], shown: "?", does: "Show these keys", act: openKeyHelp, onlyLooks: true },
];

/** What a key does with the tool in hand. A control reached by Tab keeps its own arrows. */
function toolAction(event: KeyboardEvent): (() => void) | null {
  const { key, repeat, shiftKey } = event;
  if (!tool.value || shiftKey || isChord(event) || isWithin(event, "dialog")) return null;
  if (key === "Escape") return () => toggleTool(null);
  const [move, cell] = [MOVE_KEYS[key], inspectedCell.value];
  if (tool.value === "walls")
    return key === "Enter" && cell && isWithin(event, ".board-surface")
      ? () => toggleWall(cell)
      : null;
  if (!move || isControlsKey(event)) return null;
  return () => (repeat && pending.value) || steer(move);
}

function onToolKey(event: KeyboardEvent) {
  const action = toolAction(event);
  if (action) event.preventDefault();
  action?.();
}

function onKeyDown(event: KeyboardEvent, shortcuts: Shortcut[]) {
  if (!keysEnabled.value || isChord(event) || isControlsKey(event)) return;
  const key = event.key.toLowerCase();
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut || (isOnlyShown.value && !shortcut.onlyLooks)) return;
  event.preventDefault();
  if (!event.repeat || (shortcut.repeats && !pending.value)) shortcut.act(key);
}

/** Returns a function that stops listening. */
export function listenForShortcuts(shortcuts: Shortcut[]): () => void {
  const listener = (event: KeyboardEvent) => onKeyDown(event, shortcuts);
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}

export function listenForKeys(): () => void {
  const stop = listenForShortcuts(SHORTCUTS);
  // Ahead of the board, which would take the arrows to choose a cell.
  addEventListener("keydown", onToolKey, { capture: true });
  return () => {
    stop();
    removeEventListener("keydown", onToolKey, { capture: true });
    toggleTool(null);
  };
}
