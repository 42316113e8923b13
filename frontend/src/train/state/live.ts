/** The run on show: what its stream last said, and the line that commands go down. */
import { batch, computed, signal } from "@preact/signals";
import { getRun, sendCommand } from "../../api/client";
import { hasStatus, messageOf } from "../../api/refusal";
import { type Link, openStream, type Stream } from "../../api/stream";
import type { Command, Curves, Frame, Status, StatusMessage, View } from "../../api/types";
import { awaitKernels } from "../../shell/catalog";
import { stored } from "../../shell/stored";

export const runId = signal<string | null>(null);
export const runName = signal<string | null>(null);
/** The server stopped while the run was going on. */
export const interrupted = signal<boolean | null>(null);
export const link = signal<Link | null>(null);
export const status = signal<Status | null>(null);
export const failure = signal<string | null>(null);
export const frame = signal<Frame | null>(null);
/** The frame again, for text: while the run plays it changes no faster than can be read. */
export const readout = signal<Frame | null>(null);
export const curves = signal<Curves | null>(null);
/** Why the last request was turned down. */
export const refusal = signal<string | null>(null);

export const isRunning = computed(() => status.value === "running" || status.value === "queued");
export const hasEnded = computed(() => {
  const isOver = ["finished", "stopped", "failed"].includes(status.value ?? "");
  return runId.value !== null && (isOver || link.value === "gone");
});

/** The run that this tab started. It is the only one that the page may stop. */
const ownRun = stored<string | null>("own-run", null, "sessionStorage");
export const isOwn = computed(() => runId.value === ownRun.value);

const READOUT_MS = 125;

let stream: Stream | null = null;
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
    if (message.type === "frame") receiveFrame(message);
  });
}

/** A server that went down and came back has the run still, but as an interrupted one. */
async function askIfInterrupted(id: string) {
  const run = await getRun(id).catch(() => null);
  if (run && id === runId.value) interrupted.value = run.interrupted;
}

function setLink(next: Link) {
  if (next === "open" && link.value === "reconnecting" && runId.value)
    askIfInterrupted(runId.value);
  // A server that has restarted may be compiling again.
  if (next === "gone") awaitKernels();
  link.value = next;
}

export function attach(id: string, view: View, { own }: { own: boolean }) {
  stream = openStream(id, view, { onMessage: receive, onLink: setLink });
  batch(() => {
    if (own) ownRun.value = id;
    runId.value = id;
    link.value = "connecting";
  });
}

export const showView = (view: View) => stream?.show(view);

/** Nobody waits on this: a run that cannot be stopped has gone already. */
export const abandon = (id: string) => void sendCommand(id, { type: "stop" }).catch(() => {});

/** Lets go of the run, and stops it if it is the page's own. */
export function detach() {
  if (runId.value && isOwn.value && !hasEnded.value) abandon(runId.value);
  stream?.close();
  stream = null;
  batch(() => {
    for (const part of [runId, runName, interrupted, link, status, failure]) part.value = null;
    for (const part of [frame, readout, curves, refusal]) part.value = null;
  });
}

export function report(error: unknown) {
  // The run ended just before the command reached it, which its stream will show.
  if (!hasStatus(error, 409)) refusal.value = messageOf(error);
}

export async function command(...commands: Command[]) {
  const id = runId.value;
  for (const each of commands) if (id && id === runId.value) await sendCommand(id, each);
}
