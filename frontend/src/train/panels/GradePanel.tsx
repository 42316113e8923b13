import type { Frame } from "../../api/types";
import { Icon } from "../../controls/Icon";
import { OptimalBadge } from "../../controls/OptimalBadge";
import { isLeftover } from "../../lessons/leftovers";
import { askRunName } from "../../library/actions";
import { go } from "../../shell/navigation";
import { estimateWords, optimumName, roughly } from "../../text/grades";
import { brief, count, isNumber, percent, precise } from "../../text/numbers";
import { sentence } from "../../text/words";
import { isStochastic } from "../state/arrows";
import { isOneTable, isSilent } from "../state/fed";
import {
  interrupted,
  isFed,
  isReadOnly,
  link,
  loading,
  readout,
  run,
  runId,
  runName,
  status,
} from "../state/live";
import { algorithm, isPredictor, solution, stepWord, terrain, truth } from "../state/setup";
import { isBound, isPurblind } from "../state/sight";
import { pending } from "../state/transport";
import { OwnNotes } from "./OwnPanel";

type Fact = [name: string, value: string];

type Graded = Frame["grade"] | undefined;

export function bestFact(grade: Graded): Fact {
  const best = grade ? grade.optimal_value : solution.value?.start_value;
  const isEndless = best === null && terrain.value?.starts.length;
  return [optimumName(isBound.value), isEndless ? "not finite" : precise(best)];
}

function predictionFacts(grade: Graded): Fact[] {
  const worth = grade ? grade.policy_value : truth.value?.start_value;
  return [
    ["Its values are off by", precise(grade?.value_error)],
    worth === null ? ["The policy", "never ends"] : ["The policy is worth", precise(worth)],
    bestFact(grade),
  ];
}

function gradeFacts(grade: Graded): Fact[] {
  const policy = isStochastic.value && !isPurblind.value ? "Its greedy policy" : "Its policy";
  const facts: Fact[] = [
    grade?.policy_value === null
      ? [policy, grade.estimated ? "may never end" : "never ends"]
      : [`${policy} is worth`, roughly(grade, precise(grade?.policy_value))],
    bestFact(grade),
  ];
  const wrong = grade?.arrows ? `${count(grade.wrong_arrows)} of ${count(grade.arrows)}` : "–";
  if (!isPurblind.value) facts.push(["Wrong arrows", wrong]);
  if (!terrain.value?.goals.length) return facts;
  // A policy that wanders still arrives in the end; only its length tells it from a good one.
  const length =
    grade?.expected_steps === null ? "may never end" : roughly(grade, brief(grade?.expected_steps));
  return [
    ...facts,
    ["Ever reaches a goal", roughly(grade, percent(grade?.success_rate))],
    ["Moves an episode", length],
  ];
}

function metricText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value;
  if (!isNumber(value)) return brief(null);
  return Number.isInteger(value) ? count(value) : brief(value);
}

export const factsOf = (grade: Graded) =>
  isPredictor.value ? predictionFacts(grade) : gradeFacts(grade);

export function Facts({ facts, muted }: { facts: Fact[]; muted?: boolean }) {
  return (
    <dl class={muted ? "facts minor" : "facts"}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function StatusBadge() {
  const waiting = pending.value > 0 || link.value === "connecting";
  const lost = link.value === "gone" ? "gone" : link.value === "reconnecting" && "offline";
  const word =
    lost ||
    (interrupted.value && "interrupted") ||
    (isSilent.value && "silent") ||
    (loading.value && "loading") ||
    (status.value ?? (waiting ? "starting" : "ready"));
  return (
    <span class={`badge ${word}`} role="status">
      {sentence(word)}
    </span>
  );
}

function Keeping() {
  const [id, name] = [runId.value, runName.value];
  if (!id || link.value === "gone" || isReadOnly.value) return null;
  const isPassing = !!run.value && isLeftover({ ...run.value, name });
  return (
    <p class="run-keeping kept">
      {name && !isPassing && (
        <>
          <Icon name="keep" /> Kept in the library.
        </>
      )}
      <button type="button" class="link" onClick={() => askRunName(id, name)}>
        {isPassing
          ? "Rename this run to keep it"
          : name
            ? "Rename"
            : "Name this run to keep it for good"}
      </button>
    </p>
  );
}

function Parent() {
  const origin = run.value?.forked_from;
  if (!origin) return null;
  return (
    <p class="run-keeping kept">
      <Icon name="fork" /> Forked at {stepWord.value} {count(origin.step)}.
      <button type="button" class="link" onClick={() => go({ run: origin.id })}>
        Back to the parent
      </button>
    </p>
  );
}

function Advice() {
  const advice = status.value === "finished" && readout.value?.grade?.advice;
  return (
    <div role="status" hidden={!advice}>
      {advice && (
        <p class="diagnostic">
          <Icon name="warning" />
          <span>{advice}</span>
        </p>
      )}
    </div>
  );
}

export function GradePanel() {
  const { grade, metrics } = readout.value ?? {};
  const predicts = isPredictor.value;
  const isOptimal = grade?.optimal && !predicts;
  // A metric that has a curve is read there.
  const charted = algorithm.value?.charts.flatMap(({ series }) => series) ?? [];
  const declared = (algorithm.value?.metrics ?? []).filter(({ id }) => !charted.includes(id));
  return (
    <section class="panel">
      {runName.value && <p class="run-name">{runName.value}</p>}
      <div class="panel-head">
        <h2>{predicts ? "How close is it?" : "How good is it?"}</h2>
        {isOptimal && <OptimalBadge grade={grade} />}
        {!isOneTable.value && <StatusBadge />}
      </div>
      <Facts facts={factsOf(grade)} />
      {grade?.estimated && (
        <p class="help estimate">{estimateWords(grade, Boolean(terrain.value?.goals.length))}</p>
      )}
      {predicts && (
        <p class="help">
          It only predicts, so it is graded by its root mean square error against the exact values.
        </p>
      )}
      {isFed.value ? <OwnNotes /> : <Advice />}
      {isOptimal && !isPurblind.value && grade.wrong_arrows > 0 && (
        <p class="help">Optimal from the start: the wrong arrows lie off its way.</p>
      )}
      <Facts facts={declared.map(({ id, label }) => [label, metricText(metrics?.[id])])} muted />
      <Parent />
      <Keeping />
    </section>
  );
}
