import { hasStatus, messageOf } from "../../api/refusal";
import { isStudent } from "../../api/session";
import { Banner, COMPILING, LOADING_TORCH, type Message, trouble, wait } from "../../shell/Banner";
import { compiling } from "../../shell/catalog";
import { go } from "../../shell/navigation";
import { sentence } from "../../text/words";
import { restoreDefaults } from "../state/choices";
import { editWorld } from "../state/editing";
import { gridFault, isShownInPlace } from "../state/faults";
import {
  failure,
  frame,
  isFed,
  isOnlyShown,
  isOverLimit,
  link,
  loading,
  queuePlace,
  refusal,
  run,
  status,
} from "../state/live";

import { setupError, standing } from "../state/setup";
import { togglePlay } from "../state/transport";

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

function queued(place: number | null): Message {
  const where = place === 1 ? "next in line" : `number ${place} in line`;
  return wait(place ? `Queued, ${where}.` : "Queued.", "Other runs have the processor for now.");
}

/** The one thing that most needs saying. */
function pressingMessage(): Message | null {
  if (link.value === "reconnecting")
    return wait("Reconnecting.", "The connection to the server dropped.");
  if (hasStatus(setupError.value, 0)) return wait("Reconnecting.", messageOf(setupError.value));
  if (hasStatus(setupError.value, 429)) return wait("One moment.", messageOf(setupError.value));
  if (isShownInPlace.value && !refusal.value) return null;
  if (gridFault.value)
    return {
      ...trouble("Not ready to train.", `${sentence(gridFault.value)}.`),
      wayOn: { label: "Open it in Design", take: editWorld },
    };
  if (setupError.value) return trouble("These settings cannot run.", messageOf(setupError.value));
  if (refusal.value && isOverLimit.value)
    return {
      ...trouble("You have reached a limit.", refusal.value),
      wayOn: { label: "See your runs", take: () => go({ view: "library", shelf: "runs" }) },
    };
  if (refusal.value) return trouble("That did not work.", refusal.value);
  if (link.value === "gone") {
    if (isStudent.value)
      return trouble("You cannot open that run.", "It is not shared with you, or it was deleted.");
    return trouble(
      "That run is gone.",
      `It was deleted, or made way for newer ones.${isFed.value ? "" : " Play starts a new one."}`,
    );
  }
  if (status.value === "failed" && !isOnlyShown.value) return failed();
  if (run.value?.diverged) {
    return trouble(
      "This run can only be looked at.",
      "This version of Gridlab would replay it differently, so it stays as it was. Fork goes on from it.",
    );
  }
  if (loading.value === "torch") return LOADING_TORCH;
  if (loading.value === "kernels" || (compiling.value && !frame.value)) {
    return COMPILING;
  }
  if (status.value === "queued" && !isFed.value) return queued(queuePlace.value);
  return null;
}

export const Notice = () => <Banner message={pressingMessage()} />;
