/** What a learned model expects of its plan, beside what the world would really do. */
import type { Forecast, Imagined, ImaginedMove } from "../../api/explanations";
import { counted, isNumber, percent, short } from "../../text/numbers";
import { spaced } from "../../text/words";
import { MoveIcon } from "../panels/MoveName";
import { frame } from "../state/live";
import { isAstray, isMistaken, verdictOn } from "./plan";
import { RootActions } from "./SearchCard";
import { explanation, isTooFast } from "./state";

function Pair({ of, plan }: { of: Forecast; plan: Imagined }) {
  const guess = short(of.predicted);
  return (
    <>
      <td class="guess">{isMistaken(of, plan) ? <mark title="Far off">{guess}</mark> : guess}</td>
      <td>{short(of.real)}</td>
    </>
  );
}

function Row({ move, order, plan }: { move: ImaginedMove; order: number; plan: Imagined }) {
  return (
    <tr>
      <th scope="row" title={spaced(move.action)}>
        <span class="letter tone-0">{order}</span> <MoveIcon move={move.action} />
        <span class="unseen">{spaced(move.action)}</span>
      </th>
      <Pair of={move.reward} plan={plan} />
      <Pair of={move.value} plan={plan} />
    </tr>
  );
}

function Table({ plan }: { plan: Imagined }) {
  return (
    <table class="imagined">
      <thead>
        <tr>
          <td />
          <th scope="colgroup" colSpan={2}>
            Reward
          </th>
          <th scope="colgroup" colSpan={2} title="The real one is the best possible from there">
            Value after it
          </th>
        </tr>
        <tr>
          {["Move", "Imagined", "Real", "Imagined", "Real"].map((name, at) => (
            <th key={at} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row" colSpan={3}>
            <span class="letter tone-1">0</span> where it searched
          </th>
          <Pair of={plan.value} plan={plan} />
        </tr>
        {plan.moves.map((move, at) => (
          <Row key={at} move={move} order={at + 1} plan={plan} />
        ))}
      </tbody>
    </table>
  );
}

export function PlanCard() {
  const { imagined: plan, search } = explanation.value ?? {};
  if (!plan) {
    return (
      <div class="working vacant">
        <h3>{isTooFast.value ? "Too fast to follow" : "No plan on record"}</h3>
        <p class="about">{isTooFast.value ? "Pause" : "Take a step"} to see what it imagines.</p>
      </div>
    );
  }
  const last = plan.moves.findLast(({ end }) => isNumber(end.real));
  return (
    <div class="working plan">
      <h3>What it imagined before its last move</h3>
      <Table plan={plan} />
      <p class="help">{verdictOn(plan)}</p>
      {last && isAstray(last) && (
        <p class="help">
          <b>Its model is deterministic; this world is not.</b> The chance of ending up as drawn is{" "}
          {percent(last.on_course)}, and real numbers are means over every slip. It cannot plan to
          react to one.
        </p>
      )}
      {search && (
        <>
          <h3>Its first moves, over {counted(search.simulations, "simulation")}</h3>
          <RootActions search={search} taken={frame.value?.moves.at(-1)?.action} />
        </>
      )}
    </div>
  );
}
