/** What is being imported, the assumptions that the user flipped, and the server's reading of it. */
import { batch, computed, signal } from "@preact/signals";
import { answered } from "../api/answered";
import { importWorld } from "../api/files";
import { count } from "../text/numbers";
import { isRunFile, openRunFile } from "./runs";

/** The server's own limit. Past it, uploading would only delay the refusal. */
const MOST_MB = 32;
const MB = 2 ** 20;

export interface Source {
  content: Blob;
  /** Absent for pasted text. */
  name?: string;
  text?: string;
}

/** The lines of a MovingAI `.scen`: each gives a start and a goal. */
export interface Scenarios {
  name: string;
  lines: string[];
  chosen: number;
}

export const importOpen = signal(false);
export const source = signal<Source | null>(null);
export const scenarios = signal<Scenarios | null>(null);
/** Why what was given never went to the server. */
const turnedAway = signal<string | null>(null);
export const flipped = signal<Record<string, string>>({});

const question = computed(() => {
  if (!source.value) return null;
  const { name } = source.value;
  const scenario = scenarios.value?.lines[scenarios.value.chosen];
  const choices = { ...(name && { name }), ...(scenario && { scenario }), ...flipped.value };
  return { source: source.value, choices };
});

/** A refusal is an answer too, so that it stays tied to the file that caused it. */
const readings = answered(
  () => question.value,
  ({ source, choices }, abort) =>
    importWorld(source.content, choices, abort).then(
      (imported) => ({ imported, error: null }),
      (error: unknown) => ({ imported: null, error }),
    ),
);

export const isReading = computed(
  () => question.value !== null && readings.last.value?.question !== question.value,
);

/** While a flip or a keystroke is read, the reading before it stands in. */
const reading = computed(() => {
  const last = readings.last.value;
  const isTyped = last?.question.source.text && source.value?.text;
  return last?.question.source === source.value || isTyped ? last?.answer : undefined;
});

export const imported = computed(() => reading.value?.imported ?? null);
export const importError = computed(() => turnedAway.value ?? reading.value?.error);

export const sizeFault = (name: string, { size }: Blob) =>
  size > MOST_MB * MB
    ? `${name} is too large: ${count(Math.ceil(size / MB))} MB, and the most is ${MOST_MB} MB.`
    : null;

function begin(next: Source | null, fault: string | null = null, scen: Scenarios | null = null) {
  batch(() => {
    source.value = fault ? null : next;
    scenarios.value = fault ? null : scen;
    turnedAway.value = fault;
    flipped.value = {};
    importOpen.value = true;
  });
}

export const openImport = () => begin(null);

export function closeImport() {
  batch(() => {
    begin(null);
    importOpen.value = false;
  });
}

export function importText(text: string) {
  const content = new Blob([text]);
  begin(text.trim() ? { content, text } : null, sizeFault("The text", content));
}

async function readScenarios(file: File): Promise<Scenarios> {
  const lines = (await file.text()).split(/\r?\n/).filter((line) => /^\s*\d/.test(line));
  if (!lines.length) throw new Error(`${file.name} holds no scenario.`);
  return { name: file.name, lines, chosen: lines.length - 1 };
}

const isScen = ({ name }: File) => /\.scen$/i.test(name);

/** One maze, with its `.scen` if it has one. A `.scen` alone goes with the maze on show. */
export async function importFiles(files: File[]) {
  const [[maze, ...others], scens] = [files.filter((file) => !isScen(file)), files.filter(isScen)];
  const next = maze ? { content: maze, name: maze.name } : source.value;
  const tooLarge = files.map((file) => sizeFault(file.name, file)).find(Boolean);
  if (tooLarge) return begin(null, tooLarge);
  if (maze && files.length === 1 && isRunFile(maze)) {
    closeImport();
    return openRunFile(maze);
  }
  if (others.length || scens.length > 1)
    return begin(null, "Import one maze or run at a time. Only a .map and its .scen go together.");
  if (!next) return begin(null, "A .scen holds only starts and goals. Give its .map with it.");
  try {
    begin(next, null, scens[0] ? await readScenarios(scens[0]) : null);
  } catch (error) {
    begin(null, (error as Error).message);
  }
}

export function flip(id: string, value: string) {
  flipped.value = { ...flipped.value, [id]: value };
}

export function chooseScenario(index: number) {
  if (scenarios.value?.lines[index]) scenarios.value = { ...scenarios.value, chosen: index };
}
