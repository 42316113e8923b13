/** Keeps the server's stage in step with the teacher's Present view. */
import { computed, effect, signal } from "@preact/signals";
import { followed } from "../api/followed";
import { isStudent, session } from "../api/session";
import { getStage, leaveStage, putOnStage, type Showing } from "../api/stage";
import { arrowKind } from "../train/state/arrows";
import { chosenHeld } from "../train/state/held";
import { link, runId } from "../train/state/live";
import { wantedRun } from "../train/state/opening";
import { requestOf, standing } from "../train/state/setup";
import { layer, pickedCell, yardstick } from "../train/state/view";
import { watchedSeed } from "../train/state/watch";
import { chosenCurve } from "./look";
import { caption } from "./study";

const CHECK_MS = 2000;
/** In characters, and within the server's limits. A larger world reaches followers with its run. */
const LARGEST_SETUP = 30_000;
const LONGEST_LABEL = 200;
const LONGEST_TEXT = 4000;

export const followers = signal(0);

const isOpen = signal(false);
const isOnAir = computed(() => isOpen.value && session.value !== null && !isStudent.value);
/** Counts the times that the server was found without the stage, as after a restart. */
const losses = signal(0);

const setup = computed(() => {
  const asked = requestOf(standing.value);
  return JSON.stringify(asked).length <= LARGEST_SETUP ? asked : null;
});

const cut = (text: string, length: number) => text.slice(0, length).toWellFormed();

/** As text, so that an unchanged stage is not news. */
const showing = computed(() => {
  const words = caption.value;
  const run = words?.Scenery || link.value === "gone" ? null : runId.value;
  return JSON.stringify({
    run,
    setup: run || words?.Scenery ? null : setup.value,
    layer: layer.value.id,
    curve: chosenCurve.value,
    cell: pickedCell.value,
    held: chosenHeld.value,
    arrows: arrowKind.value,
    yardstick: yardstick.value,
    watch: watchedSeed.value,
    figure: words?.figure?.value ?? null,
    caption: words && {
      title: cut(words.title, LONGEST_LABEL),
      text: cut(words.text, LONGEST_TEXT),
      place: words.place && cut(words.place, LONGEST_LABEL),
    },
  } satisfies Showing);
});

let hasShown = false;

// Leaving goes down the same line, so that it cannot overtake a change.
const sent = followed(
  () => {
    if (!isOnAir.value) return hasShown ? { json: null } : null;
    hasShown = true;
    // While a run is being opened, Train still holds what came before it.
    return wantedRun.value === runId.value ? { json: showing.value, losses: losses.value } : null;
  },
  ({ json }) => (json ? putOnStage(JSON.parse(json)) : leaveStage()),
);

export const stageError = sent.error;

async function check() {
  const stage = await getStage().catch(() => null);
  if (!stage || !isOnAir.value) return;
  followers.value = stage.followers;
  if (!stage.live || stageError.value) losses.value++;
}

/** Returns a function that stops, and tells the followers so. */
export function broadcast(): () => void {
  isOpen.value = true;
  const stop = effect(() => {
    if (!isOnAir.value) return;
    const timer = setInterval(check, CHECK_MS);
    const farewell = () => leaveStage().catch(() => {});
    addEventListener("pagehide", farewell);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", farewell);
    };
  });
  return () => {
    stop();
    isOpen.value = false;
  };
}
