import { hasStatus, messageOf } from "../../api/refusal";
import { Icon } from "../../controls/Icon";
import { compiling } from "../../shell/catalog";
import { sentence } from "../../text/words";
import { restoreDefaults } from "../state/choices";
import { editWorld } from "../state/editing";
import { gridFault, isShownInPlace } from "../state/faults";
import { failure, frame, link, loading, refusal, run, status } from "../state/live";
import { setupError, standing } from "../state/setup";
import { togglePlay } from "../state/transport";

interface Message {
  /** Trouble needs the user; a wait ends by itself. */
  kind: "trouble" | "wait";
  title: string;
  text: string;
  wayOn?: { label: string; take(): void };
}

const trouble = (title: string, text: string): Message => ({ kind: "trouble", title, text });
const wait = (title: string, text: string): Message => ({ kind: "wait", title, text });

function retryPlainly() {
  restoreDefaults();
  togglePlay();
}

function failed(): Message {
  const message = trouble("The run failed.", sentence(failure.value ?? ""));
  const wayOn = Object.keys(standing.value.params).length
    ? { label: "Start again with the defaults", take: retryPlainly }
    : { label: "Start again", take: togglePlay };
  return { ...message, wayOn };
}

/** The one thing that most needs saying. */
function pressingMessage(): Message | null {
  if (link.value === "reconnecting")
    return wait("Reconnecting.", "The connection to the server dropped.");
  if (hasStatus(setupError.value, 0)) return wait("Reconnecting.", messageOf(setupError.value));
  if (isShownInPlace.value && !refusal.value) return null;
  if (gridFault.value)
    return {
      ...trouble("Not ready to train.", `${sentence(gridFault.value)}.`),
      wayOn: { label: "Open it in Design", take: editWorld },
    };
  if (setupError.value) return trouble("These settings cannot run.", messageOf(setupError.value));
  if (refusal.value) return trouble("That did not work.", refusal.value);
  if (link.value === "gone") {
    return trouble(
      "That run is gone.",
      "It was deleted, or made way for newer ones. Play starts a new one.",
    );
  }
  if (status.value === "failed") return failed();
  if (run.value?.diverged) {
    return trouble(
      "This run can only be looked at.",
      "This version of Gridlab would replay it differently, so it stays as it was. Fork goes on from it.",
    );
  }
  if (loading.value === "torch")
    return wait("Loading PyTorch.", "The first deep run waits a few seconds for it.");
  if (loading.value === "kernels" || (compiling.value && !frame.value)) {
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
