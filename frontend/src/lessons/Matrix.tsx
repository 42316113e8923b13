/** The Bellman equation of the world on show, as matrices. It follows the student's changes. */
import { answered } from "../api/answered";
import { getMatrix } from "../api/lessons";
import { Trouble, Waiting } from "../shell/parts";
import { brief, precise } from "../text/numbers";
import { cellName } from "../text/words";
import { world } from "../train/state/setup";
import { step } from "./state";

const asked = answered(() => {
  const wish = step.value?.matrix;
  return wish && world.value ? { ...wish, world: world.value } : null;
}, getMatrix);

export function Matrix() {
  const found = asked.last.value?.answer;
  if (asked.error.value) return <Trouble error={asked.error.value} />;
  if (!found) return <Waiting>Solving…</Waiting>;
  const { cells, gamma, P, r, v } = found;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else to focus
    <figure class="matrix" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Cell</th>
            <th scope="colgroup" colSpan={cells.length}>
              P
            </th>
            <th scope="col">r</th>
            <th scope="col">v</th>
          </tr>
        </thead>
        <tbody>
          {cells.map((cell, from) => (
            <tr key={from}>
              <th scope="row" aria-label={cellName(cell)}>
                ({cell.join(", ")})
              </th>
              {P[from]?.map((chance, to) => (
                <td key={to} class={chance ? undefined : "nought"}>
                  {brief(chance)}
                </td>
              ))}
              <td class="vector">{brief(r[from])}</td>
              <td class="vector">{precise(v[from])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        <b>v = (I − γP)⁻¹ r</b>, with γ = {gamma}. Cells are (row, column).
      </figcaption>
    </figure>
  );
}
