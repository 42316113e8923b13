/** Which curves stand under the board, where a method has more than there is room for. */
import { computed, signal } from "@preact/signals";
import { algorithm, isInUse } from "./setup";

export const SLOTS = 3;
export const SCATTER = "scatter";

/** The method's own curves that mean something with the present settings. */
export const ownCharts = computed(() => (algorithm.value?.charts ?? []).filter(isInUse));

export const ownChartId = (id: string) => `own ${id}`;

const chosen = signal<string[]>([]);

/** The grade first; then how well it knows itself; then the first of its own. */
const suggested = computed(() => {
  const own = ownCharts.value.map(({ id }) => ownChartId(id));
  return ["worth", "predicted", ...own];
});

/** The ids to show of those on offer. A choice that this method lacks gives way to a suggestion. */
export function slotsAmong(offered: string[]): string[] {
  if (offered.length <= SLOTS) return offered;
  const kept = chosen.value.map((id) => (offered.includes(id) ? id : null));
  const spare = [...new Set([...suggested.value, ...offered])].filter(
    (id) => offered.includes(id) && !kept.includes(id),
  );
  return Array.from({ length: SLOTS }, (_, slot) => kept[slot] ?? (spare.shift() as string));
}

/** A curve that is on show already trades places with the one that it replaces. */
export function fillSlot(shown: string[], slot: number, id: string) {
  chosen.value = shown.map((each) => (each === id ? (shown[slot] as string) : each)).with(slot, id);
}

export const showsScatter = computed(
  () => chosen.value.includes(SCATTER) && Boolean(algorithm.value?.estimates),
);
