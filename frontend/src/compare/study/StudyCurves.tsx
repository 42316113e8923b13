/** The learning curves of a study, or of one point of a sweep. */
import { computed, signal } from "@preact/signals";
import type { Metric } from "../../api/studies";
import { padded } from "../../charts/plot";
import { TraceChart } from "../../charts/TraceChart";
import { laterRange, type Trace, type Traces, wholeRange } from "../../charts/traces";
import { Choice } from "../../controls/fields";
import { palette } from "../../shell/theme";
import { percent } from "../../text/numbers";
import { METRICS } from "../model/measures";
import {
  axis,
  chosenAxis,
  chosenMetric,
  curves,
  hasEpisodes,
  metric,
  pickedArm,
  plan,
  pointText,
  shownArms,
  swept,
  waitingText,
} from "../state/results";

const showsAll = signal(false);

const traces = computed(() =>
  shownArms.value.map((arm): Trace => {
    const { label = "", entry = 0 } = plan.value?.arms[arm] ?? {};
    // While another point's curves are on their way, the same entry's last one stands in.
    const curve = curves.found.value?.answer.find(
      (each) => plan.value?.arms[each.arm]?.entry === entry,
    );
    return {
      label,
      look: entry,
      x: curve?.x ?? [],
      y: curve?.value ?? [],
      low: curve?.low,
      high: curve?.high,
    };
  }),
);

const drawnQuery = computed(() => curves.found.value?.query);
export const curveTitle = computed(() => METRICS[drawnQuery.value?.metric ?? metric.value]);
export const curveUnit = computed(() => drawnQuery.value?.by ?? axis.value);

const ranges = computed(() => {
  const drawn = drawnQuery.value?.metric;
  const whole = drawn === "reached" ? padded([0, 1]) : wholeRange(traces.value);
  return {
    whole,
    later: drawn === "return" || drawn === "length" ? laterRange(traces.value) : whole,
  };
});

export const curveTraces = computed(
  (): Traces => ({
    traces: traces.value,
    across: [0, Math.max(1, ...traces.value.map(({ x }) => x.at(-1) ?? 0))],
    up: ranges.value[showsAll.value ? "whole" : "later"],
    format: drawnQuery.value?.metric === "reached" ? percent : undefined,
  }),
);

function Heading() {
  const isCut = String(ranges.value.whole) !== String(ranges.value.later);
  return (
    <div class="chart-controls">
      <Choice
        name="Curve"
        value={metric.value}
        choices={hasEpisodes.value ? (Object.keys(METRICS) as Metric[]) : ["reached"]}
        wording={(each) => METRICS[each]}
        onChange={(next) => {
          chosenMetric.value = next;
        }}
      />
      <Choice
        name="Horizontal axis"
        value={axis.value}
        choices={hasEpisodes.value ? ["episode", "step"] : ["step"]}
        wording={(each) => `by ${each}`}
        onChange={(next) => {
          chosenAxis.value = next;
        }}
      />
      {!swept.value.length && <span>with 95% bands</span>}
      {isCut && (
        <label title="The first episodes run off the chart, so that the rest can be read">
          <input
            type="checkbox"
            checked={showsAll.value}
            onChange={() => {
              showsAll.value = !showsAll.value;
            }}
          />
          Whole range
        </label>
      )}
    </div>
  );
}

export function StudyCurves() {
  const at = swept.value.length ? plan.value?.arms[pickedArm.value]?.at : undefined;
  return (
    <TraceChart
      title={curveTitle.value}
      heading={
        <>
          <Heading />
          {at && <p class="picked-point">At {pointText(at)}, with 95% bands</p>}
        </>
      }
      unit={curveUnit.value}
      shown={curveTraces.value}
      empty={waitingText(curves) ?? "Too few episodes have ended for this curve."}
      palette={palette.value}
    />
  );
}
