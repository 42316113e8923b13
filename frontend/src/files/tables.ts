/** Grading a table that the user dropped or picked, against the world on show in Train. */
import { computed, signal } from "@preact/signals";
import { gradeFile, importWorld } from "../api/files";
import { deleteRun } from "../api/library";
import type { GradeRequest, Marking } from "../api/types";
import { currentView } from "../shell/navigation";
import { complain } from "../shell/toasts";
import { runId } from "../train/state/live";
import { openRun } from "../train/state/opening";
import { world } from "../train/state/setup";
import { importFiles, sizeFault, source } from "./importing";

export const TABLE_SUFFIXES = [".csv", ".tsv", ".json", ".npy"];

/** Enough of a file to tell learned numbers from the codes of a maze. */
const GLANCE_BYTES = 2 ** 16;
const FRACTIONS = /\d+\.\d*[1-9]/g;
const MOST_CODES = 5;

type Reading = Pick<GradeRequest, "moves" | "kind">;

const graded = signal<{ file: File; reading: Reading; marking: Marking } | null>(null);
/** The table on the board, for as long as the page has its file to read in another way. */
export const shownTable = computed(() =>
  graded.value?.marking.id === runId.value ? graded.value : null,
);
export const isGrading = signal(false);

const tried = signal<{ file: File; error: unknown } | null>(null);
/** The file in the import dialog may have been meant as a table. With an error, it cannot be one. */
export const doubt = computed(() =>
  tried.value?.file === source.value?.content ? tried.value : null,
);

let latest = 0;

/** The server keeps it as a run, so that the board shows it as it shows any other. */
export async function gradeTable(file: File, reading: Reading = {}) {
  const [mine, before] = [++latest, shownTable.value];
  if (!world.value) return;
  isGrading.value = true;
  try {
    const tooLarge = sizeFault("It", file);
    if (tooLarge) throw new Error(tooLarge);
    const name = file.name.slice(0, 200).toWellFormed();
    const marking = await gradeFile(file, { ...reading, world: world.value, name, keep: true });
    if (mine === latest && marking.id) {
      graded.value = { file, reading, marking };
      await openRun(marking.id);
    }
    const unwanted = mine !== latest ? marking.id : before?.file === file && before.marking.id;
    if (unwanted) deleteRun(unwanted).catch(() => {});
  } catch (error) {
    complain(`${file.name} cannot be graded:`, error);
  }
  if (mine === latest) isGrading.value = false;
}

export function reread(changes: Reading) {
  const table = shownTable.value;
  if (table) gradeTable(table.file, { ...table.reading, ...changes });
}

/** A `.txt` is mostly a maze, unless it opens with a number: bare, in brackets or in `array(`. */
const mayBeTable = ({ name }: File, start: string) =>
  TABLE_SUFFIXES.some((suffix) => name.toLowerCase().endsWith(suffix)) ||
  (/\.txt$/i.test(name) && /^(\w+\()?[\s[{(]*-?\d/.test(start));

/** Over Train, a file may be a maze or a table. One that reads as both is asked about. */
export async function takeFiles(files: File[]) {
  const [[file, ...others], shown] = [files, world.value];
  const isOverBoard = currentView.value === "train" && shown;
  if (!file || others.length || !isOverBoard || sizeFault("", file)) return importFiles(files);
  if (/\.npy$/i.test(file.name)) return gradeTable(file);
  const start = await file.slice(0, GLANCE_BYTES).text();
  if (!mayBeTable(file, start) || /"(grid|preset)"\s*:/.test(start)) return importFiles(files);
  const fractions = new Set(start.match(FRACTIONS)).size;
  if (fractions > MOST_CODES) return gradeTable(file);
  const error = await gradeFile(file, { world: shown }).then(
    () => null,
    (failure: unknown) => failure,
  );
  const isMaze = await importWorld(file, { name: file.name }).then(Boolean, () => false);
  if (!error && !isMaze) return gradeTable(file);
  tried.value = error && isMaze && !fractions ? null : { file, error };
  await importFiles(files);
}
