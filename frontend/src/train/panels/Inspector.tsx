/** One cell up close: what has been learned there, beside the truth. */

import { useEffect, useRef } from "preact/hooks";
import type { Cell, CellReport } from "../../api/types";
import { holdsValue, indexOf, pieceAt, sameCell, type Terrain } from "../../board/terrain";
import { compact, percent, precise } from "../../text/numbers";
import { cellName, describePiece, keyWords, sentence } from "../../text/words";
import { isStochastic } from "../state/arrows";
import { shownTruth } from "../state/exact";
import { isFed, readout } from "../state/live";
import { shownHeld } from "../state/scene";
import { algorithm, evaluatedPolicy, hasAgent, isPlanner, terrain } from "../state/setup";
import { isBound, isPurblind } from "../state/sight";
import { hasTrueValues, inspectedCell, learnsQ, pickedCell } from "../state/view";
import { LayerEntries } from "./LayerEntries";
import { MoveName } from "./MoveName";
import { Returns } from "./Returns";

/** Before there is a run, only the truth is known. */
function truthAt(ground: Terrain, cell: Cell): Partial<CellReport> {
  const exact = shownTruth.value?.held === shownHeld.value ? shownTruth.value : null;
  const { values, q, arrows } = exact?.tables ?? {};
  const index = indexOf(ground, cell);
  const entries = ground.moves.map((_, move) => index * ground.moves.length + move);
  return {
    true_value: values?.[index],
    true_q: entries.map((entry) => q?.[entry] ?? null),
    optimal: entries.map((entry) => Boolean(arrows?.[entry])),
  };
}

interface EntryProps {
  value: number | null | undefined;
  best?: boolean;
  format?: typeof precise;
}

function Entry({ value, best, format = precise }: EntryProps) {
  return <td>{best ? <mark>{format(value)}</mark> : format(value)}</td>;
}

function Comparison({ moves, report }: { moves: string[]; report: Partial<CellReport> }) {
  const showsChances = isStochastic.value || (isFed.value && !learnsQ.value);
  const lastColumn = showsChances ? "Chance" : hasAgent.value && !isFed.value && "Tried";
  // A tie of every move is no choice, and a fixed policy's values do not show the optimal moves.
  const chooses = new Set(report.policy).size > 1;
  // False readings and earlier visits give some chance to moves that it does not prefer.
  const least = isPurblind.value ? Math.max(...(report.policy ?? [])) : Number.MIN_VALUE;
  const isChosen = (move: number) => chooses && (report.policy?.[move] ?? 0) >= least;
  const marksBest = !evaluatedPolicy.value;
  const plain = algorithm.value?.estimates || isStochastic.value ? "Best" : "True";
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th scope="col">Action</th>
          <th scope="col">{isPlanner.value ? "So far" : "Learned"}</th>
          <th scope="col">{isBound.value && marksBest ? "Full sight" : plain}</th>
          {lastColumn && <th scope="col">{lastColumn}</th>}
        </tr>
      </thead>
      <tbody>
        {moves.map((move, at) => (
          <tr key={move}>
            <th scope="row">
              <MoveName move={move} />
            </th>
            {learnsQ.value ? (
              <Entry value={report.q?.[at]} best={!isStochastic.value && isChosen(at)} />
            ) : (
              <td />
            )}
            <Entry value={report.true_q?.[at]} best={marksBest && report.optimal?.[at]} />
            {lastColumn === "Tried" && <td>{compact(report.tried?.[at])}</td>}
            {lastColumn === "Chance" && (
              <Entry value={report.behavior?.[at]} best={isChosen(at)} format={percent} />
            )}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Value</th>
          <Entry value={report.value} />
          <Entry value={report.true_value} />
          {lastColumn && <td />}
        </tr>
      </tfoot>
    </table>
  );
}

/** A batch's working pushes the inspector out of sight, so choosing a cell scrolls its column. */
function useReveal(isFilled: boolean) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const column = element.current?.parentElement;
    const scrolls = column && column.scrollHeight > column.clientHeight;
    if (scrolls && isFilled && pickedCell.value && algorithm.value?.deep)
      element.current?.scrollIntoView({ block: "nearest" });
  }, [pickedCell.value, isFilled]);
  return element;
}

export function Inspector() {
  const [ground, cell, live] = [terrain.value, inspectedCell.value, readout.value?.cell];
  const isReported = Boolean(live && sameCell(live.cell, cell));
  const element = useReveal(isReported);
  if (!ground || !cell) return null;
  const piece = pieceAt(ground, indexOf(ground, cell));
  const held = shownHeld.value;
  const isLive = live && isReported && readout.value?.held === held;
  const report = isLive ? live : truthAt(ground, cell);
  const marks = evaluatedPolicy.value
    ? "True: under the policy being evaluated."
    : `Marked: its choices, and the ${isBound.value ? "best with full sight" : "truly best"}.`;
  const hint = pickedCell.value ? marks : "Choose any cell to look inside it.";
  return (
    <section ref={element} class="panel inspector">
      <div class="panel-head">
        <h2>{sentence(cellName(cell))}</h2>
        <span class="help">{describePiece(piece, held) ?? "Floor"}</span>
      </div>
      {holdsValue(piece, held) && (
        <>
          {ground.keyColors.length > 0 && (
            <p class="about">Holding {keyWords(ground.keyColors, held)}.</p>
          )}
          <Comparison moves={ground.moves} report={report} />
          {hasTrueValues.value && (
            <dl class="facts minor">
              <div>
                <dt>Its policy really earns here</dt>
                <dd>{precise(report.policy_value)}</dd>
              </div>
            </dl>
          )}
          {report.distribution && (
            <Returns moves={ground.moves} distribution={report.distribution} report={report} />
          )}
          <p class="help">{hint}</p>
          {report.layers && <LayerEntries moves={ground.moves} entries={report.layers} />}
        </>
      )}
    </section>
  );
}
