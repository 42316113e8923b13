/** The racers' curves, on shared axes. */

import { computed, effect, signal } from "@preact/signals";
import { type Plot, verticalRange } from "../../charts/plot";
import { TraceChart } from "../../charts/TraceChart";
import { laterRange, type Traces } from "../../charts/traces";
import { isHidden } from "../../controls/sight";
import { palette } from "../../shell/theme";
import { learnerFigures } from "../../train/plots";
import { world } from "../state/form";
import { playing, standings } from "./clock";
import { names } from "./scenes";

const REDRAW_MS = 250;

/** The standings again: while the race plays, no more often than a chart is worth drawing. */
const charted = signal(standings.peek());
let chartedAt = 0;

effect(() => {
  const [now, next] = [performance.now(), standings.value];
  if (playing.value && next.length && now - chartedAt < REDRAW_MS) return;
  chartedAt = now;
  charted.value = next;
});

const isBound = computed(() => isHidden(world.value));
const hasEstimates = computed(() => charted.value.some(({ frame }) => frame?.grade?.estimated));

const figures = computed(() =>
  charted.value.map(({ curves, frame }) =>
    curves ? learnerFigures(curves, frame?.grade, { isBound: isBound.value }) : [],
  ),
);

function together(id: string) {
  const plots = names.value.map((_, at) => figures.value[at]?.find((each) => each.id === id)?.plot);
  const traces = plots.map((plot, look) => ({
    label: names.value[look] ?? "",
    look,
    x: plot?.x ?? [],
    y: plot?.line ?? [],
  }));
  const end = Math.max(5, ...traces.map(({ x }) => x.at(-1) ?? 0));
  return { traces, across: [0, end] as Traces["across"], level: plots.find(Boolean)?.level };
}

const returns = computed((): Traces => {
  const shown = together("return");
  return { ...shown, up: laterRange(shown.traces) };
});

const worth = computed((): Traces => {
  const shown = together("worth");
  const others = shown.traces.map(({ label, y }) => ({ label, line: y }));
  const floor = { x: [0], label: "never ends" };
  const plot: Plot = { x: [], line: [], others, level: shown.level, floor };
  return { ...shown, up: verticalRange(plot), lacking: floor.label };
});

export function RaceCurves() {
  return (
    <div class="curves">
      <TraceChart
        title="Return, smoothed"
        unit="episode"
        shown={returns.value}
        empty="No episode has ended yet"
        palette={palette.value}
      />
      <TraceChart
        title={
          hasEstimates.value
            ? "Worth, estimated for those with memory"
            : "True worth of each policy"
        }
        unit="step"
        shown={worth.value}
        empty={isBound.value ? "Graded as they go" : "Solved exactly as they go"}
        palette={palette.value}
      />
    </div>
  );
}
