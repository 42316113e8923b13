/** A study's chart and its key, for the back of a room. */
import { useMemo } from "preact/hooks";
import type { Figure } from "../api/stage";
import { TraceChart } from "../charts/TraceChart";
import { percent } from "../text/numbers";
import { boldPalette } from "./look";

export function LargeFigure({ figure }: { figure: Figure }) {
  const { title, unit, note, traces, across, up, stops, shares } = figure;
  const shown = useMemo(
    () => ({ traces, across, up, stops: stops ?? undefined, format: shares ? percent : undefined }),
    [figure],
  );
  return (
    <main class="screen-figure">
      <h1 class="unseen">The study</h1>
      {title && <TraceChart {...{ title, unit, shown }} empty="" palette={boldPalette.value} />}
      <p>{note}</p>
    </main>
  );
}
