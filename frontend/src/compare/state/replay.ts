/** The ways between Compare and Train. */
import { batch } from "@preact/signals";
import { createRun } from "../../api/client";
import type { RunRequest } from "../../api/types";
import { budgetOf } from "../../controls/book";
import { go } from "../../shell/navigation";
import { complain } from "../../shell/toasts";
import { isByTheBook } from "../../train/state/choices";
import { preset, standing } from "../../train/state/setup";
import { mode, revise, rivalFor } from "./form";
import { forgetStudies } from "./shown";

/** The same spec and seed make the same run, so Train gets one of its own to rewind and change. */
export async function openInTrain(request: RunRequest) {
  try {
    go({ view: "train", run: (await createRun(request)).id });
  } catch (error) {
    complain("It could not be opened in Train.", error);
  }
}

/** Takes Train's world, algorithm and settings to Compare, and sets a rival beside them. */
export function compareFromTrain() {
  const { world, algorithm, params, seed, budget } = standing.value;
  const entry = { algorithm, params };
  const book = isByTheBook.value ? preset.value?.book?.entries : undefined;
  batch(() => {
    revise({
      world,
      seed,
      entries: book && book.length > 1 ? book : [entry, rivalFor(entry, [entry])],
      budget: budgetOf(budget),
    });
    forgetStudies();
    if (mode.value === "sweep") mode.value = "study";
    go({ view: "compare", study: null });
  });
}
