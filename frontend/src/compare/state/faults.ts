/** Which of the form's fields each of the server's refusals belongs to. */
import { computed, effect, signal } from "@preact/signals";
import { messageOf, Refusal } from "../../api/refusal";
import { draft, entries, entryErrors, methodOf, mode } from "./form";

type Path = (string | number)[];

/** Why the last study did not start. It holds until the form changes. */
export const refusal = signal<unknown>(null);

effect(() => {
  draft.value;
  mode.value;
  refusal.value = null;
});

const OF_ALL: Path = ["world", "seed", "steps", "episodes"];

function faultsIn(error: unknown, entry?: number) {
  return (error instanceof Refusal ? error.faults : []).map(({ loc, msg }) => {
    const path = loc.filter((part) => part !== "body");
    const isOwn = entry !== undefined && !OF_ALL.includes(path[0] ?? "");
    return {
      path: isOwn ? ["entries", entry, ...path] : path,
      msg: msg.replace(/^Value error, /, ""),
    };
  });
}

const faults = computed(() => [...faultsIn(refusal.value), ...entryErrors.value.flatMap(faultsIn)]);

/** The first fault at that place in a study's request, or below it. */
export const faultAt = (...place: Path) =>
  faults.value.find(({ path }) => place.every((part, at) => part === path[at]))?.msg;

/** The refusal, with each entry called by its name and not by its place in the request. */
export const refusalText = computed(() => {
  const parts = faultsIn(refusal.value).map(({ path: [part, at, ...rest], msg }) => {
    const entry = part === "entries" ? entries.value[Number(at)] : undefined;
    const place = entry ? [entry.label ?? methodOf(entry)?.name, rest.at(-1)] : [at ?? part];
    const where = place.filter(Boolean).join(", ");
    return where ? `${where}: ${msg}` : msg;
  });
  return parts.join("\n") || messageOf(refusal.value);
});
