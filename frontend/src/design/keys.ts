/** The Design view's keys. */
import type { Cell } from "../api/types";
import { isChord, isControlsKey, isTyping, isWithin } from "../controls/keyboard";
import { MOVE_KEYS } from "../controls/moveKeys";
import { keyHelpOpen, keysEnabled } from "../train/keys";
import { BRUSHES, TOOLS } from "./catalog";
import { redo, undo } from "./draft";
import { terrain } from "./state/answer";
import { brushOf, setWidth, takeBrush, tool, width } from "./state/kit";
import { abandon, aimedCell, isDrawing, lift, pressAt } from "./state/pen";
import { act, isPlaying, startGame, stopGame } from "./state/play";

export const DESIGN_KEYS = [
  { shown: "Space", does: "On the board: paint; hold it and move to drag" },
  { shown: "Enter", does: "On the board: put the pen down, or lift it" },
  { shown: "Delete", does: "On the board: erase" },
  { shown: "Esc", does: "Give up a stroke, or stop playing" },
  { shown: "B L R F", does: "Brush, line, rectangle, fill" },
  { shown: "E I M", does: "Eraser, picker, move" },
  { shown: "1 to 9", does: "Choose a tile" },
  { shown: "[ ]", does: "A smaller or larger brush" },
  { shown: "Ctrl Z", does: "Undo; with Shift, redo" },
  { shown: "P", does: "Play it yourself, or start again" },
];

type Action = (() => void) | undefined;

function historyAction({ key, shiftKey }: KeyboardEvent): Action {
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key.toLowerCase() === "y" ? redo : undefined;
}

function gameAction({ key, shiftKey }: KeyboardEvent): Action {
  const move = !shiftKey && MOVE_KEYS[key];
  if (move) return () => act(move);
  return key === "Escape" ? stopGame : undefined;
}

function penAction({ key, repeat }: KeyboardEvent): Action {
  const cell: Cell = aimedCell.value ?? terrain.value.starts[0] ?? [0, 0];
  const erases = key === "Delete" || key === "Backspace";
  if (key !== " " && key !== "Enter" && !erases) return undefined;
  if (repeat) return () => {};
  return isDrawing.value ? lift : () => pressAt(cell, erases);
}

function shortcutAction(key: string): Action {
  if (key === "p") return startGame;
  if (key === "?") return () => (keyHelpOpen.value = true);
  if (isPlaying.value) return undefined;
  if (key === "[" || key === "]") return () => setWidth(width.value + (key === "]" ? 1 : -1));
  const [chosen, brush] = [TOOLS.find((t) => t.key === key), BRUSHES.find((b) => b.key === key)];
  if (chosen) return () => (tool.value = chosen.id);
  return brush && (() => takeBrush(brushOf(brush.id)));
}

function actionOf(event: KeyboardEvent): Action {
  if (isTyping(event)) return undefined;
  if (isChord(event)) return event.altKey ? undefined : historyAction(event);
  if (isControlsKey(event) || isWithin(event, "[popover]")) return undefined;
  const shortcut = keysEnabled.value ? shortcutAction(event.key.toLowerCase()) : undefined;
  if (isPlaying.value) return gameAction(event) ?? shortcut;
  if (event.key === "Escape") return abandon;
  return (isWithin(event, ".board-surface") && penAction(event)) || shortcut;
}

function onKeyDown(event: KeyboardEvent) {
  const action = actionOf(event);
  // Escape may have a menu to close as well.
  if (action && event.key !== "Escape") event.preventDefault();
  action?.();
}

function onKeyUp({ key }: KeyboardEvent) {
  if (key === " " || key === "Delete" || key === "Backspace") lift();
}

/** Returns a function that stops listening. */
export function listenForKeys(): () => void {
  const listening = new AbortController();
  // Ahead of the board, which would take a player's arrow keys for its cursor.
  const options = { signal: listening.signal, capture: true };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", onKeyUp, options);
  return () => listening.abort();
}
