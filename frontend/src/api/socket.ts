/** A websocket that is kept open through dropped connections. */
import { barred, checkSession, inClass } from "./session";

export type Link = "connecting" | "open" | "reconnecting" | "gone";

interface Listener {
  onData(data: string | ArrayBuffer): void;
  onLink(link: Link): void;
  onOpen?(): void;
}

export interface Socket {
  /** While there is no connection, the message is dropped. */
  send(message: object): void;
  close(): void;
}

const SIGNED_OUT = 4401;
const GONE = 4404;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** `path` is relative to the page, and is asked for at each attempt. */
export function openSocket(path: () => string, listener: Listener): Socket {
  let socket: WebSocket;
  let retry: number | undefined;
  let failures = 0;

  function connect() {
    socket = new WebSocket(new URL(path(), document.baseURI).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => listener.onOpen?.();
    socket.onmessage = ({ data }) => {
      failures = 0;
      listener.onLink("open");
      listener.onData(data);
    };
    socket.onclose = async ({ code }) => {
      if (code === GONE) return listener.onLink("gone");
      const closed = socket;
      if (code === SIGNED_OUT) await checkSession();
      // Whoever hung up meanwhile took this handler away.
      if (closed.onclose) reconnect();
    };
  }

  function hangUp() {
    const old = socket;
    clearTimeout(retry);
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
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      removeEventListener("offline", reconnect);
      hangUp();
    },
  };
}
