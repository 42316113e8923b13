/**
 * Runs that keep step with each other. They stay paused on the server and are moved on together,
 * and their frames are shown only when all have arrived.
 */
import { createRun, getRun, sendCommand } from "../../api/client";
import { hasStatus } from "../../api/refusal";
import { openStream, type Stream } from "../../api/stream";
import type { Curves, Frame, RunInfo, RunRequest, StatusMessage, View } from "../../api/types";
import { discard, noteInUse } from "./leftovers";

/** One racer at the step on the clock, or at its end if that came sooner. */
export interface Standing {
  run: RunInfo;
  frame: Frame | null;
  curves: Curves | null;
}

export interface Watcher {
  onStandings(standings: Standing[]): void;
  onLoading(loading: StatusMessage["loading"]): void;
}

interface Racer extends Standing {
  stream: Stream;
  loading: StatusMessage["loading"];
}

export const isOver = ({ run }: Pick<Standing, "run">) =>
  ["finished", "stopped", "failed"].includes(run.status);

/** A stream that has dropped must not hold up the clock for good. */
const FRAME_PATIENCE_MS = 3000;

export class Racers {
  #racers: Racer[] = [];
  /** A command whose answer was lost may still have been carried out. */
  #inDoubt = new Set<string>();
  #isClosed = false;
  #isMoving = false;
  /** Ends the wait for frames. */
  #onShown = () => {};

  constructor(
    private readonly requests: RunRequest[],
    private view: View,
    private readonly watcher: Watcher,
  ) {}

  /** Takes every racer to that step. After a failure it can be asked again. */
  async reach(step: number) {
    this.#isMoving = true;
    await this.#enter();
    const moves = await Promise.allSettled(this.#racers.map((racer) => this.#move(racer, step)));
    for (const move of moves) if (move.status === "rejected") throw move.reason;
    this.#isMoving = false;
    if (this.#isClosed) return;
    await new Promise<void>((resolve) => {
      this.#onShown = resolve;
      setTimeout(resolve, FRAME_PATIENCE_MS);
      this.#show();
    });
  }

  look(view: View) {
    this.view = view;
    for (const { stream } of this.#racers) stream.show(view);
  }

  /** Deletes the runs. Their spec and seed can make them again. */
  close() {
    this.#isClosed = true;
    this.#onShown();
    for (const { stream, run } of this.#racers.splice(0)) {
      stream.close();
      discard(run.id);
    }
  }

  async #enter() {
    for (const request of this.requests.slice(this.#racers.length)) {
      if (this.#isClosed) return;
      const run = await createRun({ ...request, paused: true });
      if (this.#isClosed) return discard(run.id);
      const onMessage = (message: Frame | Curves | StatusMessage) => this.#receive(racer, message);
      const stream = openStream(run.id, this.view, { onMessage, onLink() {} });
      const racer: Racer = { run, stream, frame: null, curves: null, loading: null };
      this.#racers.push(racer);
    }
  }

  async #move(racer: Racer, step: number) {
    const { id } = racer.run;
    noteInUse(id);
    if (this.#inDoubt.has(id)) racer.run = await getRun(id);
    this.#inDoubt.add(id);
    const steps = step - racer.run.steps;
    if (steps > 0 && !isOver(racer)) {
      racer.run = await sendCommand(id, { type: "step", steps }).catch((error) => {
        if (hasStatus(error, 409)) return getRun(id);
        throw error;
      });
    }
    this.#inDoubt.delete(id);
  }

  #receive(racer: Racer, message: Frame | Curves | StatusMessage) {
    if (message.type === "curve") {
      racer.curves = message;
      return;
    }
    racer.loading = message.loading;
    if (message.type === "frame") racer.frame = message;
    this.watcher.onLoading(this.#racers.find(({ loading }) => loading)?.loading ?? null);
    this.#show();
  }

  #show() {
    const hasArrived = ({ run, frame }: Racer) =>
      run.status === "failed" ||
      (frame?.steps === run.steps && (frame.status === run.status || !isOver({ run })));
    if (this.#isMoving || this.#isClosed || !this.#racers.every(hasArrived)) return;
    this.watcher.onStandings(
      this.#racers.map(({ run, frame, curves }) => ({ run, frame, curves })),
    );
    this.#onShown();
  }
}
