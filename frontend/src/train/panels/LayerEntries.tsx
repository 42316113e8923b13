/** What the algorithm's own layers hold for one cell. */
import type { CellReport } from "../../api/types";
import { compact, precise } from "../../text/numbers";
import { type Layer, layer, ownLayers } from "../state/view";
import { MoveName } from "./MoveName";

type Entry = number | null | undefined;

const entryText = ({ quantity }: Layer, entry: Entry) =>
  quantity === "count" ? compact(entry) : precise(entry);

export function LayerEntries({
  moves,
  entries,
}: {
  moves: string[];
  entries: CellReport["layers"];
}) {
  const own = ownLayers.value;
  if (!own.length) return null;
  const byMove = own.filter(({ id }) => Array.isArray(entries[id]));
  const byCell = own.filter((each) => !byMove.includes(each));
  return (
    <details class="layer-entries" open={own.includes(layer.value)}>
      <summary>{own.map(({ label }) => label).join(", ")}</summary>
      {byMove.length > 0 && (
        <table class="comparison">
          <thead>
            <tr>
              <th scope="col">Action</th>
              {byMove.map(({ id, label, help }) => (
                <th key={id} scope="col" title={help}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {moves.map((move, at) => (
              <tr key={move}>
                <th scope="row">
                  <MoveName move={move} />
                </th>
                {byMove.map((each) => (
                  <td key={each.id}>{entryText(each, (entries[each.id] as Entry[])[at])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <dl class="facts minor">
        {byCell.map((each) => (
          <div key={each.id} title={each.help}>
            <dt>{each.label}</dt>
            <dd>{entryText(each, entries[each.id] as Entry)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
