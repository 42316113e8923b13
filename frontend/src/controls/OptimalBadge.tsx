import type { Grade } from "../api/types";
import { estimateWords, roughly } from "../text/grades";
import { Icon } from "./Icon";

export function OptimalBadge({ grade }: { grade: Grade }) {
  return (
    <span class="badge optimal" title={estimateWords(grade) ?? "Optimal from the start"}>
      {!grade.estimated && <Icon name="check" />} {roughly(grade, "Optimal")}
    </span>
  );
}
