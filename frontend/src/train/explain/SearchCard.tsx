/** The search behind the last move: what it found of each action, and how it shared its tries. */
import type { RootAction, Search } from "../../api/explanations";
import { count, counted, percent, precise } from "../../text/numbers";
import { spaced } from "../../text/words";
import { MoveIcon } from "../panels/MoveName";
import { frame } from "../state/live";
import { explanation, isTooFast } from "./state";
import { Worked } from "./terms";

interface RootProps {
  search: Search;
  /** The action that the agent then took. */
  taken?: string;
}

export function RootActions({ search: { actions }, taken }: RootProps) {
  const most = Math.max(1, ...actions.map(({ visits }) => visits));
  const hasPriors = actions.some(({ prior }) => prior !== null);
  const scores = actions.find(({ lines }) => lines.length)?.lines ?? [];
  const row = ({ action, visits, prior, q, lines }: RootAction) => (
    <tr key={action} class={action === taken ? "taken tone-0" : ""}>
      <th scope="row" title={spaced(action)}>
        <MoveIcon move={action} />
        <span class="unseen">{spaced(action)}</span>
      </th>
      <td class="tries" style={{ "--share": visits / most }}>
        {count(visits)}
      </td>
      {hasPriors && <td>{percent(prior)}</td>}
      <td>{precise(q)}</td>
      {scores.map(({ label }, at) => (
        <td key={label}>{precise(lines[at]?.result)}</td>
      ))}
    </tr>
  );
  return (
    <table class="root-actions">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Move</span>
          </th>
          <th scope="col">Visits n</th>
          {hasPriors && <th scope="col">Prior</th>}
          <th scope="col" title="Value">
            Q
          </th>
          {scores.map(({ label, symbol }) => (
            <th key={label} scope="col" title={label}>
              {symbol}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{actions.map(row)}</tbody>
    </table>
  );
}

export function SearchCard() {
  const search = explanation.value?.search;
  if (!search) {
    return (
      <div class="working vacant">
        <h3>{isTooFast.value ? "Too fast to follow" : "No record of this step"}</h3>
        <p class="about">Pause, step or slow down to see each search grow.</p>
      </div>
    );
  }
  const drawn = search.nodes.cell.length;
  const taken = frame.value?.moves.at(-1)?.action;
  const bonus = search.actions.find(({ action }) => action === taken)?.lines[0];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with many moves it scrolls
    <section class="working searched" aria-label="The search" tabIndex={0}>
      <h3 title={drawn < search.size ? `The oldest ${count(drawn)} are drawn` : undefined}>
        {counted(search.simulations, "simulation")}, {counted(search.size, "node")}
      </h3>
      <RootActions search={search} taken={taken} />
      {bonus && (
        <ol class="worked">
          <Worked line={{ ...bonus, label: `${bonus.label} for ${spaced(taken ?? "")}` }} />
        </ol>
      )}
      <p class="help">Simulations go by Q + U; the move, by Q. Δ is the range of values seen.</p>
    </section>
  );
}
