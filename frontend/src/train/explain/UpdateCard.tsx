/** One update of the latest step: its rule, the same with numbers, and where those came from. */

import type { Explanation, Term, Update } from "../../api/explanations";
import { IconButton } from "../../controls/Icon";
import { inNumbers, inSymbols } from "../../text/formula";
import { brief, count, precise } from "../../text/numbers";
import { describeChoice, describeWait } from "../../text/reasons";
import { frame } from "../state/live";
import { algorithm } from "../state/setup";
import { numberOf, sourcesOf, toneOf } from "./marks";
import { Reach } from "./Reach";
import { explanation, isTooFast, page, turnTo, update } from "./state";
import { Parts, SourceLine } from "./terms";

const ROLES = ["updated", "next", "error"];

export function Choice() {
  if (!explanation.value) return <p class="choice-line" />;
  const [name, reason] = describeChoice(explanation.value);
  return (
    <p class="choice-line help">
      <span class="badge">{name}</span>
      {frame.value?.moves.at(-1)?.slipped && <span class="badge slip">Slip</span>}
      <span title={reason}>{reason}</span>
    </p>
  );
}

function Working({ of }: { of: Update }) {
  const old = of.terms.find(({ id }) => id === "old");
  const symbols = inSymbols(of);
  const tone = (term: Term) => toneOf(of, term);
  const change = of.result - (old?.value ?? of.result);
  return (
    <>
      <p class="symbols">
        <var class="term tone-0">{old?.symbol}</var> ←{" "}
        <Parts toneOf={tone} parts={symbols.slice(0, 1)} />{" "}
        <span class="whole">
          <Parts toneOf={tone} parts={symbols.slice(1)} />
        </span>
      </p>
      <p class="numbers">
        <Parts toneOf={tone} parts={inNumbers(of)} />
      </p>
      <p class="result">
        = <var class="term tone-0">{precise(of.result)}</var>{" "}
        <span class="help">
          {change ? `${change > 0 ? "up" : "down"} by ${brief(Math.abs(change))}` : "no change"}
        </span>
      </p>
      <ul class="sources">
        {sourcesOf(of).map((source) => (
          <SourceLine key={source.tone} source={source} note={ROLES[source.tone]} />
        ))}
      </ul>
    </>
  );
}

function Pager({ step, planned }: { step: Explanation; planned: boolean }) {
  const isMany = step.count > 1;
  const place = isMany ? ` ${count(numberOf(step, page.value))} of ${count(step.count)}` : "";
  const unlisted = step.count - step.updates.length;
  return (
    <div class="pager">
      <h3 title={unlisted ? `The ${count(unlisted)} after the first are not listed` : undefined}>
        {planned ? "Planned update" : isMany ? "Update" : "The update"}
        {place}
      </h3>
      {isMany && (
        <>
          <IconButton icon="down" label="Previous update" onClick={() => turnTo(page.value - 1)} />
          <IconButton icon="down" label="Next update" onClick={() => turnTo(page.value + 1)} />
        </>
      )}
    </div>
  );
}

function absence(): [title: string, text: string] {
  if (isTooFast.value)
    return ["Too fast to follow", "Pause, step or slow to 60 steps a second to see each update."];
  if (!explanation.value || !algorithm.value)
    return ["No record of this step", "Take a step to see its updates."];
  return ["No update", describeWait(algorithm.value, frame.value?.moves.at(-1))];
}

export function UpdateCard() {
  const [step, shown] = [explanation.value, update.value];
  if (step && shown) {
    return (
      <div class="working">
        <Pager step={step} planned={shown.planned} />
        <Working of={shown} />
        <Reach />
      </div>
    );
  }
  const [title, text] = absence();
  return (
    <div class="working vacant">
      <h3>{title}</h3>
      <p class="about">{text}</p>
    </div>
  );
}
