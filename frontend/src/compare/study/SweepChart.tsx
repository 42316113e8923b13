/** A measure against the swept settings: the textbook's parameter plot, or a heatmap. */
import { computed } from "@preact/signals";
import type { Row } from "../../api/studies";
import { clamp } from "../../board/camera";
import type { Range } from "../../board/scale";
import { fenced, padded } from "../../charts/plot";
import { TraceChart } from "../../charts/TraceChart";
import { type Trace, type Traces, wholeRange } from "../../charts/traces";
import { Radios } from "../../controls/Radios";
import { palette } from "../../shell/theme";
import { isNumber, percent } from "../../text/numbers";
import { valueText } from "../model/draft";
import { estimateText, MEASURES } from "../model/measures";
import { placesOf } from "../model/sweeps";
import {
  chosenKind,
  kind,
  measure,
  pickedArm,
  points,
  pointText,
  rows,
  swept,
} from "../state/results";
import { EntryChoice, MeasureChoice } from "./choices";
import { Heatmaps } from "./Heatmaps";
import { type Point, SweepPoints } from "./SweepPoints";

const stops = computed(() => {
  const values = swept.value[0]?.values ?? [];
  const places = placesOf(values);
  return values
    .map((value, at) => ({ at, x: places[at] as number, label: valueText(value) }))
    .sort((a, b) => a.x - b.x);
});

/** A line for each entry or, with a second setting, for each of its values under the picked entry. */
const lines = computed(() => {
  const [second, entries] = [swept.value[1], rows.value.length / points.value];
  const stride = second?.values.length ?? 1;
  const along = (first: number) =>
    stops.value.map(({ at }) => rows.value[first + at * stride] as Row);
  if (!second) {
    const each = Array.from({ length: entries }, (_, entry) => along(entry * points.value));
    return each.map((line, look) => ({ line, look, label: line[0]?.label ?? "" }));
  }
  const first = pickedArm.value - (pickedArm.value % points.value);
  // Their looks follow on from the entries', which the curves beside them have.
  return second.values.map((value, at) => ({
    line: along(first + at),
    look: entries + at,
    label: `${second.brief} ${valueText(value)}`,
  }));
});

/** In interquartile ranges. Only a point that would flatten all the others is left off. */
const REACH = 10;

/** The bad end of the axis may cut off a dreadful point; the good end never does. */
function rangeOf(traces: Trace[]): Range {
  const values = traces.flatMap(({ y }) => y).filter(isNumber);
  const [whole, [low, high]] = [wholeRange(traces), fenced(values, REACH)];
  if (MEASURES[measure.value].sign > 0)
    return values.some((value) => value < low) ? padded([low, Math.max(...values)]) : whole;
  return values.some((value) => value > high) ? padded([Math.min(...values), high]) : whole;
}

export const sweepTraces = computed((): Traces => {
  const x = stops.value.map((stop) => stop.x);
  const traces = lines.value.map(({ line, ...named }): Trace => {
    const part = (name: "value" | "low" | "high") => line.map((row) => row[measure.value][name]);
    return { ...named, x, y: part("value"), low: part("low"), high: part("high") };
  });
  const isShare = measure.value === "reached";
  return {
    traces,
    stops: stops.value,
    across: padded([x[0] ?? 0, x.at(-1) ?? 1], 0.04, 0.02),
    up: isShare ? padded([0, 1]) : rangeOf(traces),
    format: isShare ? percent : undefined,
  };
});

const plotted = computed(() => {
  const { across, up } = sweepTraces.value;
  const share = (value: number, [low, high]: Range) => clamp((value - low) / (high - low), 0, 1);
  return lines.value.flatMap(({ line }) =>
    line.map((row, at): Point => {
      const { value } = row[measure.value];
      return {
        arm: row.arm,
        label: `${row.label} at ${pointText(row.at)}: ${estimateText(row, measure.value)}`,
        x: share(stops.value[at]?.x ?? 0, across),
        y: isNumber(value) ? share(value, up) : 0,
        isLacking: isNumber(value) ? value < up[0] || value > up[1] : !row.unfinished,
      };
    }),
  );
});

const KINDS = [
  { id: "heatmap", label: "Heatmap" },
  { id: "lines", label: "Lines" },
] as const;

function Heading() {
  const isOfOne = swept.value.length > 1 && kind.value === "lines";
  return (
    <div class="chart-controls">
      <MeasureChoice name="Measure" wording={String} />
      {isOfOne ? (
        <EntryChoice name="Whose lines" />
      ) : (
        <span>Pick a point for its curves and seeds</span>
      )}
      {swept.value.length > 1 && (
        <Radios
          label="Kind of chart"
          look="small"
          radios={KINDS}
          value={kind.value}
          onChange={(next) => {
            chosenKind.value = next;
          }}
        />
      )}
    </div>
  );
}

export function SweepChart() {
  if (kind.value === "heatmap") return <Heatmaps heading={<Heading />} />;
  return (
    <TraceChart
      title={MEASURES[measure.value].label}
      heading={<Heading />}
      unit={swept.value[0]?.full ?? ""}
      shown={sweepTraces.value}
      empty=""
      palette={palette.value}
    >
      <SweepPoints points={plotted.value} />
    </TraceChart>
  );
}
