/** A tab that crashes cannot delete its race's runs, so the browser notes them for the next visit. */
import { deleteRun } from "../../api/library";
import { hasStatus } from "../../api/refusal";
import { ifAllowed } from "../../shell/stored";

const PREFIX = "gridlab.racer.";
/** A race that was merely paused for so long makes its runs again when it goes on. */
const ABANDONED_MS = 10 * 60_000;

export const noteInUse = (id: string) =>
  ifAllowed(() => localStorage.setItem(PREFIX + id, String(Date.now())));

export function discard(id: string) {
  ifAllowed(() => localStorage.removeItem(PREFIX + id));
  deleteRun(id).catch((error) => hasStatus(error, 404) || noteInUse(id));
}

export function discardAbandoned() {
  for (const [key, used] of ifAllowed(() => Object.entries(localStorage)) ?? []) {
    if (key.startsWith(PREFIX) && Date.now() - Number(used) > ABANDONED_MS)
      discard(key.slice(PREFIX.length));
  }
}
