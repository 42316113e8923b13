/** Which update, backup or episode is being explained, and what the board marks for it. */
import { computed, signal } from "@preact/signals";
import { answered } from "../../api/answered";
import { type Episode, getEpisode } from "../../api/explanations";
import type { Cell, Move } from "../../api/types";
import type { Scene } from "../../board/scene";
import { sameCell } from "../../board/terrain";
import { frame, isFed, isRunning, readout, runId } from "../state/live";
import { hasAgent, imagines, isSearcher } from "../state/setup";
import { inspectedCell } from "../state/view";
import { placesOf, sampleSources, sourcesOf } from "./marks";
import { marksOf } from "./plan";

export type Topic = "step" | "batch" | "episode";

export const chosenTopic = signal<Topic>("step");
/** A network's batch is a topic of its own only where its step has a plan to show. */
export const topic = computed(() => {
  const isOffered = chosenTopic.value === "batch" ? imagines.value : hasAgent.value;
  return isOffered && !isFed.value ? chosenTopic.value : "step";
});

export const explanation = computed(() =>
  frame.value?.steps ? (frame.value.explanation ?? null) : null,
);
/** The server sends no explanations to a run that nobody could follow. */
export const isTooFast = computed(() => isRunning.value && !frame.value?.explanation);

const stepKey = computed(() => `${runId.value} ${explanation.value?.step}`);
const turned = signal({ at: "", page: 0 });

/** Which of the step's updates is on show. Each step opens at its first. */
export const page = computed(() => (turned.value.at === stepKey.value ? turned.value.page : 0));
export const update = computed(() => explanation.value?.updates[page.value]);

export function turnTo(wanted: number) {
  const pages = explanation.value?.updates.length;
  if (pages) turned.value = { at: stepKey.value, page: (wanted + pages) % pages };
}

/** Turns to the next update of a cell, if the step made any there. */
export function turnToCell(cell: Cell) {
  const pages = (explanation.value?.updates ?? []).flatMap(({ entry }, at) =>
    sameCell(entry.cell, cell) ? [at] : [],
  );
  turnTo(pages.find((at) => at > page.value) ?? pages[0] ?? page.value);
}

export const backup = computed(() => {
  const report = readout.value?.cell;
  return report && sameCell(report.cell, inspectedCell.value) ? report.backup : null;
});

/** As text, so that only another run or another episode is news. */
const wantedEpisode = computed(() => {
  const isWanted = topic.value === "episode" && !isTooFast.value && frame.value?.episodes;
  return isWanted ? `${runId.value} ${frame.value?.episodes}` : null;
});

const fetched = answered(
  () => wantedEpisode.value,
  (_, abort) => getEpisode(runId.peek() ?? "", abort),
);
export const episodeError = fetched.error;

/** Seeking into an episode makes the one before it the last, but the user is reading this one. */
const entered = signal<{ run: string | null; episode: Episode } | null>(null);

export function stayWith(episode: Episode) {
  entered.value = { run: runId.value, episode };
}

export const isWithin = ({ steps }: Episode, step: number) =>
  step >= (steps[0]?.move.step ?? 0) && step <= (steps.at(-1)?.move.step ?? 0);

export const episode = computed(() => {
  if (topic.value !== "episode" || isTooFast.value) return null;
  const [kept, last] = [entered.value, fetched.last.value];
  if (kept?.run === runId.value && isWithin(kept.episode, frame.value?.steps ?? 0))
    return kept.episode;
  return wantedEpisode.value && last?.question.startsWith(`${runId.value} `) ? last.answer : null;
});

/** The step of the episode that is under the pointer or has the focus. */
export const pointedMove = signal<Move | null>(null);

const walk = computed(() => episode.value?.steps.map(({ move }) => move));

export const marks = computed(
  (): Pick<Scene, "highlights" | "touched" | "walk" | "tree" | "plan"> => {
    if (walk.value) {
      const move = walk.value.find((each) => each === pointedMove.value);
      const highlights = move && [
        { cell: move.cell, action: move.action, tone: 0 },
        { cell: move.landed, tone: 1 },
      ];
      return { walk: walk.value, highlights };
    }
    if (backup.value?.combine === "gradient")
      return { highlights: [{ cell: backup.value.cell, tone: 0 }] };
    if (backup.value) return { highlights: placesOf(backup.value) };
    const search = topic.value === "step" && isSearcher.value && explanation.value?.search;
    if (search) return { tree: { search } };
    const plan = topic.value === "step" && explanation.value?.imagined;
    if (plan) return marksOf(plan);
    const sample = topic.value !== "episode" && explanation.value?.sample;
    // A move from long ago may have been made with other keys than those of the board on show.
    if (sample)
      return { highlights: sampleSources(sample).filter(({ held }) => held === frame.value?.held) };
    if (topic.value !== "step" || !update.value) return {};
    const others = explanation.value?.updates.filter((each) => each !== update.value);
    return { highlights: sourcesOf(update.value), touched: others?.map(({ entry }) => entry.cell) };
  },
);
