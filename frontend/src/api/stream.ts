/** A run's stream, kept open through dropped connections. */
import { unpack } from "./packet";
import { barred, checkSession, inClass } from "./session";
import type { Curves, Frame, StatusMessage, View } from "./types";

export type Link = "connecting" | "open" | "reconnecting" | "gone";

export interface Listener {
  onMessage(message: Frame | Curves | StatusMessage): void;
  onLink(link: Link): void;
}

export interface Stream {
  show(view: View): void;
  close(): void;
}

const NO_SUCH_RUN = 4404;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

function streamUrl(id: string, tables: string[]): string {
  const url = new URL(`api/runs/${encodeURIComponent(id)}/stream`, document.baseURI);
  url.search = new URLSearchParams({ format: "binary", tables: tables.join(",") }).toString();
  return url.href.replace(/^http/, "ws");
}

export function openStream(id: string, firstView: View, listener: Listener): Stream {
  let view = firstView;
  let socket: WebSocket;
  let retry: number | undefined;
  let failures = 0;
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

  function sendView() {
    if (socket.readyState === WebSocket.OPEN)
      socket.send(JSON.stringify({ type: "view", ...view }));
  }

  function connect() {
    socket = new WebSocket(streamUrl(id, view.tables));
    socket.binaryType = "arraybuffer";
    socket.onopen = sendView;
    socket.onmessage = ({ data }) => {
      failures = 0;
      listener.onLink("open");
      receive(data);
    };
    socket.onclose = ({ code }) => (code === NO_SUCH_RUN ? listener.onLink("gone") : reconnect());
  }

  function hangUp() {
    const old = socket;
    clearTimeout(retry);
    waiting = null;
    old.onmessage = old.onclose = null;
    // Closing a socket that is still connecting would log an error.
    old.onopen = () => old.close();
    if (old.readyState === WebSocket.OPEN) old.close();
  }

  function reconnect() {
    hangUp();
    if (barred.value) return;
    if (inClass.value && !failures) checkSession();
    listener.onLink("reconnecting");
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    retry = window.setTimeout(connect, wait);
  }

  connect();
  // A socket whose network has gone may take minutes to notice.
  addEventListener("offline", reconnect);
  return {
    show(next) {
      view = next;
      sendView();
    },
    close() {
      removeEventListener("offline", reconnect);
      hangUp();
    },
  };
}
