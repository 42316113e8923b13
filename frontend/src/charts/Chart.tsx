import type { ComponentChildren } from "preact";
import type uPlot from "uplot";
import type { Palette } from "../board/palette";
import { brief, isNumber } from "../text/numbers";
import { gistOf } from "./gist";
import { drawBand, drawNotes } from "./notes";
import { decades, horizontalRange, type Plot, rightEnd, type Series, verticalRange } from "./plot";
import { axesOf, type ChartOptions, useChart, WHOLE_TICKS } from "./useChart";

interface Props {
  title: string;
  /** Stands in the title's place. */
  heading?: ComponentChildren;
  /** What the horizontal axis counts. */
  unit: string;
  plot: Plot;
  /** Shown while there is nothing to plot. */
  empty: string;
  palette: Palette;
  /** Where the present lies on the horizontal axis, if short of its end. */
  cursor: number | null;
  onPick?(x: number): void;
}

/** The lines differ in weight and dash as well as in colour. Their key is in styles/insights.css. */
function linesOf(plot: () => Plot, palette: Palette): uPlot.Series[] {
  const { others = [], spansGaps, dots } = plot();
  if (dots) return [{ stroke: palette.muted, width: 1, dash: [4, 4], points: { show: false } }];
  const looks = [
    { stroke: palette.good, width: 1.75 * palette.magnify },
    { stroke: palette.text, width: palette.magnify },
    { stroke: palette.wrong, width: 1.5 * palette.magnify, dash: [2, 2] },
  ];
  return Array.from({ length: 1 + others.length }, (_, at) => {
    const look = looks[at % looks.length];
    const lonePoints = { show: () => plot().x.length < 25, size: 4, fill: look?.stroke };
    return { ...look, spanGaps: spansGaps, points: lonePoints };
  });
}

function optionsFor(plot: () => Plot, palette: Palette): ChartOptions {
  const logTicks: uPlot.Axis = {
    splits: () => decades(verticalRange(plot()), 4),
    filter: (_, ticks) => ticks,
  };
  return {
    scales: {
      x: { time: false, range: () => horizontalRange(plot()) },
      y: { distr: plot().log ? 3 : 1, range: () => verticalRange(plot()) },
    },
    axes: axesOf(palette, plot().dots ? {} : WHOLE_TICKS, plot().log ? logTicks : {}),
    series: [
      {},
      { stroke: `${palette.good}55`, width: 1, points: { show: false } },
      ...linesOf(plot, palette),
    ],
    hooks: {
      drawAxes: [(chart) => drawBand(chart, plot(), palette)],
      draw: [(chart) => drawNotes(chart, plot(), palette)],
    },
  };
}

function dataOf({ x, raw, line, others = [] }: Plot): uPlot.AlignedData {
  return [x, raw ?? x.map(() => null), line, ...others.map((other) => other.line)];
}

type CanvasProps = Omit<Props, "title" | "heading" | "unit" | "empty"> & { label: string };

function Canvas({ plot, palette, label, cursor, onPick }: CanvasProps) {
  const { element, shareAt } = useChart(plot, palette, optionsFor, dataOf);

  function pick(event: MouseEvent) {
    const share = shareAt(event);
    if (share !== null) onPick?.(share * rightEnd(plot));
  }

  // The cursor is drawn by the style sheet, so that moving it redraws no chart.
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the timeline does the same for keys
    <div
      ref={element}
      class={`chart-canvas${onPick ? " pickable" : ""}${cursor === null ? "" : " has-cursor"}`}
      style={{ "--cursor": `${((cursor ?? 0) / rightEnd(plot)) * 100}%` }}
      role="img"
      aria-label={label}
      onClick={pick}
    />
  );
}

/** Names each line, with its value at the present step. */
function Key({ plot, cursor }: Pick<Props, "plot" | "cursor">) {
  const { x, label, line, others = [], spansGaps } = plot;
  const now = x.findLastIndex((each) => each <= (cursor ?? Number.POSITIVE_INFINITY));
  const present = (series: Series) =>
    spansGaps ? series.slice(0, now + 1).findLast(isNumber) : series[now];
  return (
    <ul class="chart-key">
      {[{ label, line }, ...others].map(({ label, line }) => (
        <li key={label} title={label}>
          <span>{label}</span> <b>{brief(present(line))}</b>
        </li>
      ))}
    </ul>
  );
}

export function Chart({ title, heading, unit, empty, ...canvas }: Props) {
  const { plot } = canvas;
  return (
    <figure class="chart">
      <figcaption>
        {heading ?? title} <span>by {unit}</span>
        {plot.label && <Key {...canvas} />}
      </figcaption>
      {plot.x.length ? (
        <Canvas
          key={[title, plot.log, plot.others?.length].join()}
          {...canvas}
          label={`${title}: ${gistOf(plot, unit)}`}
        />
      ) : (
        <p class="chart-empty">{empty}</p>
      )}
    </figure>
  );
}
