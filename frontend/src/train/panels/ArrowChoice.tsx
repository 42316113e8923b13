import { type Radio, Radios } from "../../controls/Radios";
import { type ArrowKind, arrowKind, chooseArrows } from "../state/arrows";
import { isEstimated } from "../state/sight";

const KINDS: Radio<ArrowKind>[] = [
  { id: "chances", label: "By chance", title: "Arrows sized by probability (A)" },
  { id: "greedy", label: "Greedy", title: "The greedy policy's arrows (A)" },
];

const MEANINGS: Record<ArrowKind, string> = {
  chances: "How it acts: the larger the arrow, the likelier the move.",
  greedy: "Only its first choice in each cell.",
};

export function ArrowChoice() {
  const isGraded = arrowKind.value === "greedy" && !isEstimated.value;
  return (
    <div class="arrow-choice">
      <span aria-hidden="true">Arrows</span>
      <Radios
        label="Arrows"
        look="small"
        radios={KINDS}
        value={arrowKind.value}
        onChange={chooseArrows}
      />
      <span class="help">
        {MEANINGS[arrowKind.value]}
        {isGraded && " This is the policy that is graded."}
      </span>
    </div>
  );
}
