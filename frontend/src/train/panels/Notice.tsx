import { hasStatus, messageOf } from "../../api/refusal";
import { Icon } from "../../controls/Icon";
import { compiling } from "../../shell/catalog";
import { sentence } from "../../text/words";
import { editWorld } from "../state/editing";
import { gridFault, isShownInPlace } from "../state/faults";
import { failure, frame, link, refusal, run, status } from "../state/live";
import { setupError } from "../state/setup";

interface Message {
  /** Trouble needs the user; a wait ends by itself. */
  kind: "trouble" | "wait";
  title: string;
  text: string;
  /** The way out leads through Design. */
  needsEditing?: boolean;
}

const trouble = (title: string, text: string): Message => ({ kind: "trouble", title, text });
const wait = (title: string, text: string): Message => ({ kind: "wait", title, text });

/** The one thing that most needs saying. */
function pressingMessage(): Message | null {
  if (link.value === "reconnecting")
    return wait("Reconnecting.", "The connection to the server dropped.");
  if (hasStatus(setupError.value, 0)) return wait("Reconnecting.", messageOf(setupError.value));
  if (isShownInPlace.value && !refusal.value) return null;
  if (gridFault.value)
    return {
      ...trouble("Not ready to train.", `${sentence(gridFault.value)}.`),
      needsEditing: true,
    };
  if (setupError.value) return trouble("These settings cannot run.", messageOf(setupError.value));
  if (refusal.value) return trouble("That did not work.", refusal.value);
  if (link.value === "gone") {
    return trouble(
      "That run is gone.",
      "It was deleted, or made way for newer ones. Play starts a new one.",
    );
  }
  if (status.value === "failed") return trouble("The run failed.", sentence(failure.value ?? ""));
  if (run.value?.diverged) {
    return trouble(
      "This run can only be looked at.",
      "This version of Gridlab would replay it differently, so it stays as it was. Fork goes on from it.",
    );
  }
  if (compiling.value && !frame.value) {
    return wait("Compiling the fast kernels.", "This happens once, and takes about a minute.");
  }
  if (status.value === "queued") return wait("Queued.", "Other runs have the processor for now.");
  return null;
}

export function Notice() {
  const message = pressingMessage();
  return (
    <div class="notices" role="alert">
      {message && (
        <p class={`notice ${message.kind}`}>
          {message.kind === "wait" ? <span class="spinner" /> : <Icon name="warning" />}
          <span>
            <strong>{message.title}</strong> {message.text}
          </span>
          {message.needsEditing && (
            <button type="button" class="link" onClick={editWorld}>
              Open it in Design
            </button>
          )}
        </p>
      )}
    </div>
  );
}
