/** The notice that stands above a board or a chart. */
import { Icon } from "../controls/Icon";

export interface Message {
  /** Trouble needs the user; a wait ends by itself. */
  kind: "trouble" | "wait";
  title: string;
  text: string;
  wayOn?: { label: string; take(): void };
}

export const trouble = (title: string, text: string): Message => ({ kind: "trouble", title, text });
export const wait = (title: string, text: string): Message => ({ kind: "wait", title, text });

export const LOADING_TORCH = wait(
  "Loading PyTorch.",
  "The first deep run waits a few seconds for it.",
);
export const COMPILING = wait(
  "Compiling the fast kernels.",
  "This happens once, and takes about a minute.",
);

export function Banner({ message }: { message: Message | null }) {
  return (
    <div class="notices" role="alert">
      {message && (
        <p class={`notice ${message.kind}`}>
          {message.kind === "wait" ? <span class="spinner" /> : <Icon name="warning" />}
          <span>
            <strong>{message.title}</strong> {message.text}
          </span>
          {message.wayOn && (
            <button type="button" class="link" onClick={message.wayOn.take}>
              {message.wayOn.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
