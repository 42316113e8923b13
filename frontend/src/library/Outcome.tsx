/** A run's status and grade, in one line. */
import type { ComponentChildren } from "preact";
import type { RunItem } from "../api/types";
import { OptimalBadge } from "../controls/OptimalBadge";
import { estimateWords, optimumName, worthText, worthWords } from "../text/grades";
import { precise } from "../text/numbers";
import { sentence } from "../text/words";
import { OWN_AGENT } from "../train/state/fed";

export const isLive = ({ status }: Pick<RunItem, "status">) =>
  ["running", "queued", "paused"].includes(status);

function Worth({ grade }: { grade: NonNullable<RunItem["grade"]> }) {
  const best = `${optimumName(grade.upper_bound)} is ${precise(grade.optimal_value)}`;
  const worth = grade.policy_value !== null && `Its policy is worth ${worthText(grade)}.`;
  return (
    <span title={[worth, estimateWords(grade), best].filter(Boolean).join(" ")}>
      {worthWords(grade)}
    </span>
  );
}

interface Props {
  item: Pick<RunItem, "status" | "interrupted" | "algorithm" | "grade">;
  onlyPredicts: boolean;
  children?: ComponentChildren;
}

export function Outcome({ item, onlyPredicts, children }: Props) {
  const isSilent = item.interrupted && item.algorithm === OWN_AGENT.id;
  const interrupted = item.interrupted && !isSilent;
  const grade = onlyPredicts ? null : item.grade;
  const word = isSilent ? "silent" : interrupted ? "interrupted" : item.status;
  return (
    <p class="card-outcome">
      <span class={`badge ${word}`} title={interrupted ? "The server stopped under it" : undefined}>
        {sentence(word)}
      </span>
      {onlyPredicts && item.grade && <span>Off by {precise(item.grade.value_error)}</span>}
      {grade && (grade.optimal ? <OptimalBadge grade={grade} /> : <Worth grade={grade} />)}
      {children}
    </p>
  );
}
