/** Two boards that zoom and pan as one: what it has learned, and the truth. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Board, type BoardProps } from "../../board/Board";
import { FITTED } from "../../board/camera";
import type { Scene } from "../../board/scene";
import { type Radio, Radios } from "../../controls/Radios";
import { type Box, useBox } from "../../controls/useBox";
import { optimumName } from "../../text/grades";
import { isGradedByChance } from "../state/arrows";
import { algorithm, isPlanner, isPredictor } from "../state/setup";
import { isBound } from "../state/sight";
import { chosenYardstick, hasOwnTruth, type Yardstick, yardstick } from "../state/view";

/** The height of a board's heading, in CSS pixels. */
const HEADING = 28;
/** Room for the zoom buttons. */
const LEAST_HEIGHT = 110;

/** Whether cells come out larger with one board above the other. */
function stacksBetter({ width, height }: Box, { terrain: { rows, cols } }: Scene): boolean {
  const beside = Math.min(width / 2 / cols, (height - HEADING) / rows);
  return Math.min(width / cols, (height / 2 - HEADING) / rows) > beside;
}

/** A board is no taller than its world needs, so that its heading stays next to it. */
function heightFor({ width }: Box, { terrain: { rows, cols } }: Scene, isStacked: boolean) {
  return `${Math.max(((isStacked ? width : width / 2) / cols) * rows, LEAST_HEIGHT)}px`;
}

function yardsticks(): Radio<Yardstick>[] {
  const greedy =
    algorithm.value?.estimates === "policy" && !isGradedByChance.value ? "greedy " : "";
  const whose = isPredictor.value ? "the policy" : `its ${greedy}policy`;
  return [
    { id: "own", label: `True, for ${whose}`, title: "What its values try to predict" },
    { id: "best", label: optimumName(isBound.value), title: "V* and its policy" },
  ];
}

function choose(id: Yardstick) {
  chosenYardstick.value = id;
}

export function Twins({ truth, ...learned }: BoardProps & { truth: Scene }) {
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const camera = useSignal(FITTED);
  const radios = yardsticks();
  const name = radios.find(({ id }) => id === yardstick.value)?.label ?? "";
  const isStacked = Boolean(box && stacksBetter(box, truth));
  const style = box ? { "--board-height": heightFor(box, truth, isStacked) } : undefined;
  return (
    <div ref={element} class={isStacked ? "twins stacked" : "twins"} style={style}>
      <section>
        <h2>{isPlanner.value ? "Its values so far" : "What it predicts"}</h2>
        <Board {...learned} camera={camera} />
      </section>
      <section>
        {hasOwnTruth.value ? (
          <Radios
            label="Truth to compare with"
            look="small"
            radios={radios}
            value={yardstick.value}
            onChange={choose}
          />
        ) : (
          <h2>{name}</h2>
        )}
        <Board {...learned} scene={truth} label={name} camera={camera} />
      </section>
    </div>
  );
}
