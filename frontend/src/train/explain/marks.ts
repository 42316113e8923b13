/** Gives each cell behind an explanation a tone, which its terms and its outline then share. */
import type { Backup, Branch, Entry, Explanation, Sample, Update } from "../../api/explanations";
import { TONES } from "../../board/palette";
import type { Highlight } from "../../board/scene";
import { sameCell } from "../../board/terrain";

export type Source = Highlight & Entry;

type Place = Pick<Entry, "cell" | "held">;

const samePlace = (a: Place, b: Place) => sameCell(a.cell, b.cell) && a.held === b.held;
const sameEntry = (a: Entry, b: Entry) => samePlace(a, b) && a.action === b.action;

/** The entry that changed; where the future was read; where a traced error arose. */
export function sourcesOf({ entry, terms }: Update): Source[] {
  const read = (id: string) => terms.find((term) => term.id === id)?.entry;
  const [future, base] = [read("future"), read("base")];
  const entries = [entry, future, base && !sameEntry(base, entry) ? base : null];
  return entries.flatMap((each, tone) => (each ? [{ ...each, tone }] : []));
}

export function toneOf(update: Update, { id, entry }: Update["terms"][number]): number | undefined {
  if (!entry) return undefined;
  if (id === "future") return 1;
  return sameEntry(entry, update.entry) ? 0 : 2;
}

/** Where a sampled move was made, and where it led. */
export const sampleSources = ({ entry, next }: Sample): Source[] =>
  [entry, next].flatMap((each, tone) => (each ? [{ ...each, tone }] : []));

/** After a bump both are one cell, which keeps the first tone. */
export function toneInSample({ entry }: Sample, read: Entry | null): number | undefined {
  if (!read) return undefined;
  return samePlace(read, entry) ? 0 : 1;
}

/** Of too many updates the first and the latest are listed, so the numbers have a gap. */
export const numberOf = ({ count, updates }: Explanation, page: number) =>
  page ? count - updates.length + page + 1 : 1;

/** The cell itself, then each that it can lead to. Letters tell them apart, as tones run out. */
export function placesOf(backup: Backup): Source[] {
  const places: Place[] = [backup];
  for (const branch of backup.actions.flatMap(({ branches }) => branches))
    if (!places.some((place) => samePlace(place, branch))) places.push(branch);
  return places.map(({ cell, held }, order) => ({
    cell,
    held,
    action: null,
    tone: order && 1 + ((order - 1) % (TONES - 1)),
    letter: order < 26 ? String.fromCharCode(65 + order) : String(order + 1),
  }));
}

export const placeOf = (places: Source[], branch: Branch) =>
  places.find((place) => samePlace(place, branch)) as Source;
