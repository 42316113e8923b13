/** Makes Train's state that of the teacher's screen, and hands out copies of it. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { sendCommand } from "../api/client";
import type { Link } from "../api/socket";
import { type Showing, type StageInfo, watchStage } from "../api/stage";
import { currentView, show } from "../shell/navigation";
import { stored } from "../shell/stored";
import { announce } from "../shell/toasts";
import { count } from "../text/numbers";
import { chooseArrows } from "../train/state/arrows";
import { chooseWorld } from "../train/state/choices";
import { chosenHeld } from "../train/state/held";
import { abandon, attach, isFed, isReadOnly, link, runId, setAside } from "../train/state/live";
import { openRun, stopOpening, wantedRun } from "../train/state/opening";
import { lineage, stepWord } from "../train/state/setup";
import { reset } from "../train/state/transport";
import { chosenLayer, chosenYardstick, pickedCell, view } from "../train/state/view";
import { stopWatching, watch } from "../train/state/watch";
import { chosenCurve } from "./look";

const REOPEN_MS = 3000;

/** Null until the server has said. */
export const news = signal<StageInfo | null>(null);
export const stageLink = signal<Link>("connecting");
/** The copy that this tab last took. */
export const lastCopy = stored<string | null>("copy", null, "sessionStorage");
/** The run that Train had before following, which Leave goes back to. */
const leftBehind = stored<string | null>("left-behind", null, "sessionStorage");

// A copy must be left alone from the moment that it is taken, before this view is taken down.
const showing = computed(() => (currentView.value === "follow" && news.value?.showing) || null);
/** As text, so that an unchanged setup is not news. */
const stagedSetup = computed(() => JSON.stringify(showing.value?.setup ?? null));

/** Opens the run, and tries again for as long as that fails for any reason but its being gone. */
function followRun() {
  const id = showing.value?.run;
  if (!id) return;
  const open = () => {
    if (wantedRun.value === id && link.value !== "gone") return;
    setAside(); // the teacher may have been showing this student's own run
    openRun(id);
  };
  untracked(open);
  const timer = setInterval(() => link.value !== "gone" && open(), REOPEN_MS);
  return () => clearInterval(timer);
}

function followSetup() {
  const setup: Showing["setup"] = JSON.parse(stagedSetup.value);
  if (!setup) return;
  const { world, algorithm, params = {}, seed, steps, episodes, stop_when_optimal } = setup;
  const budget = { steps, episodes };
  untracked(() => {
    stopOpening();
    setAside();
    chooseWorld(world, { algorithm, params, seed: seed ?? 1, budget, stop_when_optimal });
  });
}

function followLook() {
  // Choosing a world clears the cell and the keys, so they are set again after it.
  const [shown] = [showing.value, lineage.value];
  if (!shown) return;
  untracked(() => {
    chosenLayer.value = shown.layer ?? "";
    chosenCurve.value = shown.curve ?? "";
    chosenYardstick.value = shown.yardstick ?? "own";
    chosenHeld.value = shown.held ?? null;
    pickedCell.value = shown.cell ?? null;
    if (shown.arrows) chooseArrows(shown.arrows);
  });
}

const stagedWatch = computed(() =>
  showing.value?.run === runId.value ? showing.value?.watch : null,
);

/** The teacher's Watch, played here from the same seed. */
function followWatch() {
  const seed = stagedWatch.value;
  untracked(() => (seed == null ? stopWatching() : watch(seed)));
}

/** A student's own run that is on the projector must not pause there. */
const putDown = (stage: StageInfo | null) =>
  setAside({ keepsPlaying: stage?.live === true && stage.showing?.run === runId.value });

/** Returns a function that stops following. */
export function follow(): () => void {
  if (runId.value && !isReadOnly.value) leftBehind.value = runId.value;
  const socket = watchStage(
    (next) => {
      if (!news.value) putDown(next);
      news.value = next;
    },
    (next) => {
      stageLink.value = next;
    },
  );
  const stops = [followRun, followSetup, followLook, followWatch].map((each) => effect(each));
  return () => {
    socket.close();
    for (const stop of stops) stop();
    news.value = leftBehind.value = null;
    stageLink.value = "connecting";
  };
}

/** Goes to Train with that run, or else with the teacher's world and settings. */
export function leaveFor(run: string | null) {
  batch(() => {
    show("train");
    stopOpening();
    putDown(news.value);
    reset();
    if (run) openRun(run);
  });
}

export const stopFollowing = () => leaveFor(leftBehind.value);

/** Forks the run where it stands. With no run to fork, the copy is of the setup. */
export async function takeCopy() {
  const id = isFed.value || link.value === "gone" ? null : runId.value;
  if (!id) {
    leaveFor(null);
    return announce("This world and its settings are yours to try. Follow takes you back.");
  }
  const copy = await sendCommand(id, { type: "fork" });
  const where = `${stepWord.value} ${count(copy.forked_from?.step)}`;
  // Paused copies would pile up against the student's limit on runs.
  if (lastCopy.value && lastCopy.value !== id) abandon(lastCopy.value);
  lastCopy.value = copy.id;
  // The teacher may have moved on meanwhile, to a run with another setup.
  if (runId.value !== id) leaveFor(copy.id);
  else
    batch(() => {
      show("train");
      stopOpening();
      attach(copy, view.value, { own: true });
    });
  announce(`This copy is yours, from ${where}. Follow takes you back.`);
}
