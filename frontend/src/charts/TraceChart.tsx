/** A chart of several traces, whose key reads them off where the pointer is. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type uPlot from "uplot";
import type { Palette } from "../board/palette";
import { brief, count } from "../text/numbers";
import { courseOf } from "./gist";
import { Marker } from "./looks";
import { drawNotes } from "./notes";
import { drawTraces, type Trace, type Traces } from "./traces";
import { axesOf, type ChartOptions, useChart, WHOLE_TICKS } from "./useChart";

interface Props {
  title: string;
  /** Stands in the title's place. */
  heading?: ComponentChildren;
  /** Names the horizontal axis. */
  unit: string;
  shown: Traces;
  /** Shown while there is nothing to plot. */
  empty: string;
  palette: Palette;
  /** Laid over the plot itself, within its axes. */
  children?: ComponentChildren;
}

const MARKER_ROOM = 5;

function optionsFor(shown: () => Traces, palette: Palette): ChartOptions {
  const atStops: uPlot.Axis = {
    splits: () => shown().stops?.map(({ x }) => x) ?? [],
    values: () => shown().stops?.map(({ label }) => label) ?? [],
  };
  const { stops, format } = shown();
  const formatted: uPlot.Axis = format ? { values: (_, ticks) => ticks.map(format) } : {};
  function draw(chart: uPlot) {
    const { across, level, lacking, traces } = shown();
    const isLacking = lacking && traces.some(({ y }) => y.includes(null));
    drawTraces(chart, shown(), palette);
    // The traces have marked the floor themselves, each in its own colour.
    const floor = isLacking ? { x: [Number.NaN], label: lacking } : undefined;
    drawNotes(chart, { x: across, line: [], level, floor }, palette, MARKER_ROOM);
  }
  return {
    scales: { x: { time: false, range: () => shown().across }, y: { range: () => shown().up } },
    axes: axesOf(palette, stops ? atStops : WHOLE_TICKS, {
      space: (_chart, _axis, _min, _max, height) => Math.max(28 * palette.magnify, height / 12),
      ...formatted,
    }),
    series: [{}, { points: { show: false } }],
    hooks: { draw: [draw] },
  };
}

/** uPlot only lays out the axes, for which the corners will do. */
const cornersOf = ({ across, up }: Traces): uPlot.AlignedData => [across, up];

function readingOf({ x, y }: Trace, at: number | null, { format = brief, lacking }: Traces) {
  const value = y[at === null ? y.length - 1 : x.findIndex((each) => each >= at)];
  return value === null ? (lacking ?? "–") : value === undefined ? "–" : format(value);
}

interface CanvasProps extends Pick<Props, "shown" | "palette"> {
  label: string;
  onPoint(share: number | null): void;
}

function Canvas({ shown, palette, label, onPoint }: CanvasProps) {
  const { element, shareAt } = useChart(shown, palette, optionsFor, cornersOf);
  return (
    <div
      ref={element}
      class="chart-canvas"
      role="img"
      aria-label={label}
      onPointerMove={(event) => onPoint(shareAt(event))}
      onPointerLeave={() => onPoint(null)}
    />
  );
}

export function TraceChart({ title, heading, unit, shown, empty, palette, children }: Props) {
  const pointed = useSignal<number | null>(null);
  const { traces, across, stops, format } = shown;
  const share = stops ? null : pointed.value;
  const at = share === null ? null : share * across[1];
  const gist = traces.map((trace) => {
    const course = stops ? "" : courseOf(trace.x, trace.y, unit, format);
    return `${trace.label} ends at ${readingOf(trace, null, shown)}${course}`;
  });
  return (
    <figure class="chart traces">
      <figcaption>
        {heading ?? (
          <div>
            {title} <span>by {unit}</span>
          </div>
        )}
        <ul class="trace-key">
          {traces.map((trace) => (
            <li key={trace.look} title={trace.label}>
              <Marker look={trace.look} palette={palette} />
              <bdi>{trace.label}</bdi>
              {!stops && trace.x.length > 0 && <b>{readingOf(trace, at, shown)}</b>}
            </li>
          ))}
          {at !== null && (
            <li>
              at {unit} {count(at)}
            </li>
          )}
        </ul>
      </figcaption>
      {traces.some(({ y }) => y.some((value) => value !== null || shown.lacking || stops)) ? (
        <div class="trace-plot">
          <Canvas
            key={[Boolean(stops), Boolean(format)].join()}
            {...{ shown, palette }}
            label={`${title} by ${unit}: ${gist.join("; ")}`}
            onPoint={(next) => {
              pointed.value = next;
            }}
          />
          <div class="trace-area">
            {share !== null && <span class="trace-cursor" style={{ left: `${share * 100}%` }} />}
            {children}
          </div>
        </div>
      ) : (
        <p class="chart-empty">{empty}</p>
      )}
      {stops && <p class="trace-unit">{unit}</p>}
    </figure>
  );
}
