/** A run's stream, kept open through dropped connections. */
import { unpack } from "./packet";
import { type Link, openSocket } from "./socket";
import type { Curves, Frame, StatusMessage, View } from "./types";

export type { Link };

export interface Listener {
  onMessage(message: Frame | Curves | StatusMessage): void;
  onLink(link: Link): void;
}

export interface Stream {
  show(view: View): void;
  close(): void;
}

function streamPath(id: string, tables: string[]): string {
  const query = new URLSearchParams({ format: "binary", tables: tables.join(",") });
  return `api/runs/${encodeURIComponent(id)}/stream?${query}`;
}

export function openStream(id: string, firstView: View, listener: Listener): Stream {
  let view = firstView;
  let waiting: ArrayBuffer | null = null;

  function deliverFrame() {
    const packet = waiting;
    waiting = null;
    if (packet) listener.onMessage(unpack<Frame>(packet));
  }

  /** Of frames that have piled up only the last is shown, or a slow machine would fall ever further behind. */
  function receive(data: string | ArrayBuffer) {
    if (typeof data === "string") {
      deliverFrame();
      return listener.onMessage(JSON.parse(data));
    }
    if (!waiting) setTimeout(deliverFrame);
    waiting = data;
  }

  const sendView = () => socket.send({ type: "view", ...view });
  const socket = openSocket(() => streamPath(id, view.tables), {
    onData: receive,
    onLink: listener.onLink,
    onOpen: sendView,
  });
  return {
    show(next) {
      view = next;
      sendView();
    },
    close() {
      waiting = null;
      socket.close();
    },
  };
}
