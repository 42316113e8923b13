/** What the exact solution says of the world, and of the cell under the pointer. */

import { hasStatus, messageOf } from "../../api/refusal";
import { NO_SIGN, wallWords } from "../../board/signs";
import { holdsValue, indexOf, pieceAt } from "../../board/terrain";
import { compiling } from "../../shell/catalog";
import { optimumName } from "../../text/grades";
import { counted, percent, precise } from "../../text/numbers";
import { cellName, describePiece, sentence, spaced } from "../../text/words";
import { canUndo, commit, plan, undo } from "../draft";
import { withDeeperPits } from "../model/pits";
import { held, isStale, solution, solveError, terrain } from "../state/answer";
import { aimedCell } from "../state/pen";
import { isPlaying } from "../state/play";
import { chosenDiagnostic } from "../state/scene";
import { isBound, signs } from "../state/sight";
import { Facts } from "./Facts";
import { LinkButton, Warning } from "./Warning";

function Refused() {
  const error = solveError.value;
  if (!error) return null;
  const mendable = canUndo.value && !hasStatus(error, 0);
  return (
    <Warning>
      {messageOf(error)}
      <br />
      {mendable && <LinkButton onClick={undo}>Undo the last change</LinkButton>}
    </Warning>
  );
}

const deepenPits = () => commit(withDeeperPits(plan.value));

function Diagnostics() {
  return (
    <div class="diagnostics" role="status">
      <Refused />
      {solution.value?.diagnostics.map(({ code, message, cells }) => {
        const shown = chosenDiagnostic.value === code;
        const toggle = () => (chosenDiagnostic.value = shown ? null : code);
        return (
          <Warning key={code}>
            {message}{" "}
            {cells.length > 0 && (
              <LinkButton onClick={toggle}>{shown ? "Hide" : "Show"} the cells</LinkButton>
            )}
            {code === "pit_beats_goal" && !isPlaying.value && (
              <>
                <br />
                <LinkButton onClick={deepenPits}>Make pits cost more</LinkButton>
              </>
            )}
          </Warning>
        );
      })}
    </div>
  );
}

function Summary() {
  const { start_value, path_steps, success_rate } = solution.value ?? {};
  const waits = isStale.value && !solveError.value;
  const needsLuck = path_steps == null && Boolean(success_rate);
  const way =
    path_steps == null ? (needsLuck ? "takes luck" : "none") : counted(path_steps, "move");
  return (
    <section class="panel answer" aria-busy={waits}>
      <div class="panel-head">
        <h2>{isBound.value ? "With full sight" : "The exact answer"}</h2>
        {waits && <span class="badge late">{compiling.value ? "Compiling…" : "Solving…"}</span>}
      </div>
      <Facts
        facts={{
          [optimumName(isBound.value)]: precise(start_value),
          "Its path to a goal": solution.value ? way : "–",
          "Ever reaches a goal": percent(success_rate),
        }}
      />
      {needsLuck && (
        <p class="help">The best policy counts on chance, such as a slip, to carry it on.</p>
      )}
      {isBound.value && <p class="help">The agent sees less, and may be unable to do as well.</p>}
      <Diagnostics />
    </section>
  );
}

function Inspector() {
  const [cell, ground] = [aimedCell.value, terrain.value];
  if (!cell) return <p class="help inspector">Point at a cell to look inside it.</p>;
  const index = indexOf(ground, cell);
  const piece = pieceAt(ground, index);
  const { values, arrows } = solution.value?.tables ?? {};
  const best = ground.moves.filter((_, move) => arrows?.[index * ground.moves.length + move]);
  const sign = signs.value?.[index] ?? NO_SIGN;
  const hasSign = sign !== NO_SIGN && plan.value.rules.observation === "walls";
  const choice = best.length === ground.moves.length ? "any" : best.map(spaced).join(", ") || "–";
  return (
    <section class="panel inspector">
      <h2>{sentence(cellName(cell))}</h2>
      <p class="about">{describePiece(piece, held.value) ?? "Floor"}</p>
      {holdsValue(piece, held.value) && (
        <Facts facts={{ Worth: precise(values?.[index]), "Best move": choice }} />
      )}
      {hasSign && <p class="help">The agent sees {wallWords(sign)} here.</p>}
    </section>
  );
}

export function AnswerPanel() {
  return (
    <>
      <Summary />
      {!isPlaying.value && <Inspector />}
    </>
  );
}
