/** The Train view's keys. */
import { signal } from "@preact/signals";
import { stored } from "../shell/stored";
import {
  finish,
  pending,
  reset,
  setSpeedNotch,
  speedNotch,
  stepEpisode,
  stepOnce,
  togglePlay,
} from "./state/transport";
import { chosenLayer, layers } from "./state/view";
import { toggleWatch } from "./state/watch";

interface Shortcut {
  keys: string[];
  shown: string;
  does: string;
  act(key: string): void;
  /** Holding the key down repeats it. */
  repeats?: boolean;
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

const nudgeSpeed = (key: string) => setSpeedNotch(speedNotch.value + (key === "]" ? 1 : -1));

export const SHORTCUTS: Shortcut[] = [
  { keys: [" "], shown: "Space", does: "Play or pause", act: togglePlay },
  { keys: ["s"], shown: "S", does: "One step", act: stepOnce, repeats: true },
  { keys: ["e"], shown: "E", does: "One episode", act: stepEpisode, repeats: true },
  { keys: ["f"], shown: "F", does: "Finish, flat out", act: finish },
  { keys: ["r"], shown: "R", does: "Reset", act: reset },
  { keys: ["w"], shown: "W", does: "Watch the policy, without learning", act: toggleWatch },
  { keys: ["[", "]"], shown: "[ ]", does: "Slower, faster", act: nudgeSpeed, repeats: true },
  { keys: [..."123456789"], shown: "1 to 9", does: "Choose a layer", act: showLayer },
  { keys: ["?"], shown: "?", does: "Show these keys", act: openKeyHelp },
];

/** A button that was only clicked keeps the focus, but nobody then means Space to press it again. */
let isFocusByPointer = false;

function notePointer() {
  isFocusByPointer = true;
}

/** Whether the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const typing = "select, textarea, dialog, input[type=number], input[type=text]";
  const pressing = `input[type=checkbox]${isFocusByPointer ? "" : ", button, summary"}`;
  return (
    target instanceof Element && !!target.closest(key === " " ? `${typing}, ${pressing}` : typing)
  );
}

function onKeyDown(event: KeyboardEvent) {
  if (event.key === "Tab") isFocusByPointer = false;
  // Some layouts need AltGr, which reports as Control and Alt, to type brackets.
  const modified = event.metaKey || event.ctrlKey !== event.altKey;
  if (!keysEnabled.value || modified || isTaken(event)) return;
  const key = event.key.toLowerCase();
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || (shortcut.repeats && !pending.value)) shortcut.act(key);
}

/** Returns a function that stops listening. */
export function listenForKeys(): () => void {
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", notePointer);
  return () => {
    removeEventListener("keydown", onKeyDown);
    removeEventListener("pointerdown", notePointer);
  };
}
