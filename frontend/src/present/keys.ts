/** Present's keys: a clicker's, its own, and those of Train that make sense on a projector. */
import { signal } from "@preact/signals";
import { isChord, isWithin } from "../controls/keyboard";
import { focusView } from "../shell/focus";
import { place, show } from "../shell/navigation";
import { switchTheme } from "../shell/theme";
import { keysEnabled, listenForShortcuts, SHORTCUTS, type Shortcut } from "../train/keys";
import { isOnlyShown } from "../train/state/live";
import { seekMoment } from "../train/state/time";
import { togglePlay } from "../train/state/transport";
import { chosenLayer, layer, layers, pickedCell } from "../train/state/view";
import { chosenCurve, curve, NO_CURVE, offeredCurves } from "./look";
import { caption } from "./study";

export const isBlank = signal(false);
export const isInviting = signal(false);

export const leave = () =>
  show(place.value.presentsStudy ? "compare" : caption.value ? "lessons" : "train");

export function toggleInvite() {
  isInviting.value = !isInviting.value;
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

const after = (ids: string[], id: string) => ids[(ids.indexOf(id) + 1) % ids.length] ?? id;

export function nextLayer() {
  const ids = layers.value.map(({ id }) => id);
  chosenLayer.value = after(ids, layer.value.id);
}

export function nextCurve() {
  const ids = [...offeredCurves.value.map(({ id }) => id), NO_CURVE];
  chosenCurve.value = after(ids, curve.value?.id ?? NO_CURVE);
}

function forward() {
  if (caption.value) caption.value.next?.();
  else if (!isOnlyShown.value) togglePlay();
}

const back = () => (caption.value ? caption.value.previous?.() : seekMoment(-1));

function blank() {
  isBlank.value = true;
}

function stepOut() {
  if (!pickedCell.value) return leave();
  pickedCell.value = null;
  // The board has the focus, and with it the arrows that some clickers send.
  focusView();
}

/** What clickers send. All but the characters work even with single-key shortcuts turned off. */
const CLICKER: Shortcut[] = [
  {
    keys: ["pagedown", "arrowright"],
    shown: "PgDn →",
    does: "Play or pause; in a lesson, go on",
    act: forward,
  },
  {
    keys: ["pageup", "arrowleft"],
    shown: "PgUp ←",
    does: "Rewind; in a lesson, go back",
    act: back,
  },
  { keys: ["b", "."], shown: "B .", does: "Blank the screen", act: blank },
  { keys: ["f5"], shown: "F5", does: "Full screen", act: toggleFullScreen },
  { keys: ["escape"], shown: "Esc", does: "Unpick the cell, or leave", act: stepOut },
];

const fromTrain = (...wanted: string[]) =>
  SHORTCUTS.filter(({ keys }) => keys.some((key) => wanted.includes(key)));

const OF_RUN: Shortcut[] = [
  { keys: ["l"], shown: "L", does: "Next layer", act: nextLayer, onlyLooks: true },
  { keys: ["g"], shown: "G", does: "Next curve, or none", act: nextCurve, onlyLooks: true },
  ...fromTrain(" ", "s", "e", "f", "c", "r", "w", "[", "1", "a"),
];

const OF_SCREEN: Shortcut[] = [
  { keys: ["q"], shown: "Q", does: "QR code for following", act: toggleInvite, onlyLooks: true },
  { keys: ["t"], shown: "T", does: "Light or dark", act: switchTheme, onlyLooks: true },
  { keys: ["v"], shown: "V", does: "Leave Present", act: leave, onlyLooks: true },
  ...fromTrain("?"),
];

export const PRESENT_KEYS = [...CLICKER, ...OF_SCREEN, ...OF_RUN];

/** For as long as Train's run is what the screen shows. */
export const listenForRunKeys = () => listenForShortcuts(OF_RUN);

/** A blank screen or the QR code gives way to a key, which then does nothing else. */
function uncover(event: KeyboardEvent) {
  const closesInvite = isInviting.value && /^(q|page(up|down))$/i.test(event.key);
  if (event.repeat || !(isBlank.value || closesInvite)) return;
  isBlank.value = isInviting.value = false;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClickerKey(event: KeyboardEvent) {
  const { key, defaultPrevented, repeat } = event;
  const isTaken =
    defaultPrevented || isWithin(event, key.startsWith("Arrow") ? "dialog, input" : "dialog");
  const isOff = key.length === 1 && !keysEnabled.value;
  const shortcut = CLICKER.find(({ keys }) => keys.includes(key.toLowerCase()));
  if (!shortcut || isTaken || isOff || isChord(event)) return;
  event.preventDefault();
  if (!repeat) shortcut.act(key);
}

/** Returns a function that stops listening. */
export function listenForKeys(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", uncover, { signal, capture: true });
  addEventListener("keydown", onClickerKey, { signal });
  const stop = listenForShortcuts(OF_SCREEN);
  return () => {
    stop();
    listening.abort();
    isBlank.value = isInviting.value = false;
    if (document.fullscreenElement) document.exitFullscreen();
  };
}
