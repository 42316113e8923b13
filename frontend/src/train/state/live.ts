/** The run on show: what its stream last said, and the line that commands go down. */
import { batch, computed, effect, signal } from "@preact/signals";
import { getRun, sendCommand } from "../../api/client";
import { hasStatus, messageOf } from "../../api/refusal";
import { isMine } from "../../api/session";
import { type Link, openStream, type Stream } from "../../api/stream";
import type { Command, Curves, Frame, RunInfo, Status, StatusMessage, View } from "../../api/types";
import { awaitKernels } from "../../shell/catalog";
import { stored } from "../../shell/stored";
import { announce } from "../../shell/toasts";
import { count } from "../../text/numbers";

export const runId = signal<string | null>(null);
export const runName = signal<string | null>(null);
/** The server's latest account of the run. The stream is ahead of it in steps and status. */
export const run = signal<RunInfo | null>(null);
/** The world and the parameters at the present step; null while they are the first ones. */
export const present = signal<RunInfo["present"]>(null);
export const link = signal<Link | null>(null);
export const status = signal<Status | null>(null);
export const failure = signal<string | null>(null);
/** What the server must load before the run can begin. */
/** In the queue for the processor. */
export const queuePlace = signal<StatusMessage["place"]>(null);
export const loading = signal<StatusMessage["loading"]>(null);
export const frame = signal<Frame | null>(null);
/** The frame again, for text: while the run plays it changes no faster than can be read. */
export const readout = signal<Frame | null>(null);
export const curves = signal<Curves | null>(null);
/** Why the last request was turned down. */
export const refusal = signal<string | null>(null);

/** That was for a quota, or another of the server's limits. */
export const isOverLimit = signal(false);

/** The algorithm of a run whose tables were learned elsewhere. */
export const OWN = "own";
export const isFed = computed(() => run.value?.spec.algorithm === OWN);

/** It is somebody else's. Even the teacher, who may stop it, does not move it under them. */
export const isReadOnly = computed(() => !!run.value && !isMine(run.value.owner));
/** None of the controls that drive a run apply to it. */
export const isOnlyShown = computed(() => isFed.value || isReadOnly.value);

/** The server gave up resuming it after a restart. */
export const interrupted = computed(() => !!run.value?.interrupted && !isFed.value);
export const isRunning = computed(() => status.value === "running" || status.value === "queued");
export const hasEnded = computed(() => {
  const isOver = ["finished", "stopped", "failed"].includes(status.value ?? "");
  return runId.value !== null && (isOver || link.value === "gone");
});

/** There is more of the run ahead, which it has been through already. */
export const isInPast = computed(() => !!frame.value && frame.value.steps < frame.value.last_step);
/** There is a run, and it can be moved in time and changed. */
export const canTravel = computed(
  () =>
    !!run.value &&
    !run.value.diverged &&
    !isOnlyShown.value &&
    link.value !== "gone" &&
    status.value !== "failed",
);

/** The runs that this tab started. They are the only ones that the page may stop or change. */
const ownRuns = stored<string[]>("own-runs", [], "sessionStorage");
export const isOwn = computed(() => !isReadOnly.value && ownRuns.value.includes(runId.value ?? ""));

const MOST_OWN_RUNS = 100;
const READOUT_MS = 125;
/** These come to nothing if the run has just ended, which its stream will show. */
const PACING: Command["type"][] = ["pause", "resume", "speed", "step"];

let stream: Stream | null = null;
let shownView: View;
/** The run that this page last moved in time. */
let soughtRun: string | null = null;
let readoutTimer: number | undefined;

function catchUpReadout() {
  clearTimeout(readoutTimer);
  readoutTimer = undefined;
  readout.value = frame.value;
}

function receiveFrame(next: Frame) {
  frame.value = next;
  if (next.status !== "running" || !readout.value) catchUpReadout();
  else readoutTimer ??= window.setTimeout(catchUpReadout, READOUT_MS);
}

function receive(message: Frame | Curves | StatusMessage) {
  batch(() => {
    if (message.type === "curve") {
      curves.value = message;
      return;
    }
    status.value = message.status;
    failure.value = message.error ?? null;
    loading.value = message.loading;
    queuePlace.value = message.place;
    if (message.type === "frame") receiveFrame(message);
  });
}

function note(info: RunInfo) {
  batch(() => {
    // A new object for the same era would have the world solved again.
    if (info.id !== run.value?.id || info.era !== run.value.era) present.value = info.present;
    run.value = info;
  });
}

async function askAbout(id: string | null) {
  const info = id && (await getRun(id).catch(() => null));
  if (info && id === runId.value) note(info);
}

const streamedEra = computed(() => frame.value?.era);
const knownEra = computed(() => run.value?.era);

effect(() => {
  if (streamedEra.value && streamedEra.value !== knownEra.value) askAbout(runId.peek());
});

function setLink(next: Link) {
  // A server that went down and came back has resumed the run, or given it up.
  if (next === "open" && link.value === "reconnecting") askAbout(runId.value);
  // A server that has restarted may be compiling again.
  if (next === "gone") awaitKernels();
  link.value = next;
}

export function attach(info: RunInfo, view: View, { own }: { own: boolean }) {
  shownView = view;
  stream?.close();
  stream = openStream(info.id, view, { onMessage: receive, onLink: setLink });
  batch(() => {
    if (own) ownRuns.value = [...ownRuns.value, info.id].slice(-MOST_OWN_RUNS);
    runId.value = info.id;
    runName.value = info.name;
    link.value = "connecting";
    note(info);
  });
}

export function showView(view: View) {
  shownView = view;
  stream?.show(view);
}

/** Nobody waits on this: a run that cannot be told has ended or gone already. */
const tell = (id: string, body: Command) => sendCommand(id, body).catch(() => {});

export const abandon = (id: string) => void tell(id, { type: "stop" });

/** A run that was only looked back on returns to its end, so that its result is the one listed. */
async function leave(id: string, type: "stop" | "pause") {
  const [goesOn, end] = [isOwn.value && !hasEnded.value, frame.value?.last_step ?? 0];
  const returned =
    soughtRun === id && isInPast.value && (await tell(id, { type: "seek", step: end }));
  if (goesOn && (!returned || returned.status === "paused")) await tell(id, { type });
}

/** Lets go of the run, and stops it if it is the page's own. */
export function detach() {
  if (runId.value) leave(runId.value, "stop");
  letGo();
}

/** Lets go of the page's own run, which waits, paused, to be opened again. */
export function setAside({ keepsPlaying = false } = {}) {
  if (!runId.value || !isOwn.value) return;
  if (!hasEnded.value && !keepsPlaying) tell(runId.value, { type: "pause" });
  letGo();
}

function letGo() {
  stream?.close();
  stream = null;
  batch(() => {
    for (const part of [runId, runName, run, present, link, status, failure, loading])
      part.value = null;
    for (const part of [frame, readout, curves, refusal]) part.value = null;
  });
}

export function report(error: unknown) {
  isOverLimit.value = hasStatus(error, 429);
  refusal.value = messageOf(error);
}

/** The board keeps its last frame meanwhile, since a fork begins just where its parent is. */
function followFork(parent: string, fork: RunInfo) {
  leave(parent, "pause");
  attach(fork, shownView, { own: true });
  const step = count(fork.forked_from?.step);
  announce(`Forked at step ${step}. This is a new run; the one it came from is kept as it was.`);
}

async function send(id: string, body: Command) {
  if (body.type === "seek") soughtRun = id;
  try {
    const info = await sendCommand(id, body);
    if (id !== runId.value) return;
    if (info.id === id) note(info);
    else followFork(id, info);
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    await askAbout(id);
    if (!PACING.includes(body.type) && !run.value?.diverged) throw error;
  }
}

/** Sends them in order. The page follows the run that each took effect on. */
export async function command(...commands: Command[]) {
  const id = runId.value;
  for (const each of commands) if (id && id === runId.value) await send(id, each);
}
