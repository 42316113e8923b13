import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { clamp } from "../board/camera";
import { FONT, type Palette } from "../board/palette";
import { type Box, useBox } from "../controls/useBox";
import { brief, counted, distinct, isNumber } from "../text/numbers";
import { drawNotes } from "./notes";
import { decades, horizontalRange, type Plot, rightEnd, type Series, verticalRange } from "./plot";
import { inTurn } from "./turns";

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

const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));

/** The lines differ in weight and dash as well as in colour. Their key is in styles/insights.css. */
function linesOf(plot: () => Plot, palette: Palette): uPlot.Series[] {
  const { others = [], spansGaps, dots } = plot();
  if (dots) return [{ stroke: palette.muted, width: 1, dash: [4, 4], points: { show: false } }];
  const looks = [
    { stroke: palette.good, width: 1.75 },
    { stroke: palette.text, width: 1 },
    { stroke: palette.wrong, width: 1.5, dash: [2, 2] },
  ];
  return Array.from({ length: 1 + others.length }, (_, at) => {
    const look = looks[at % looks.length];
    const lonePoints = { show: () => plot().x.length < 25, size: 4, fill: look?.stroke };
    return { ...look, spanGaps: spansGaps, points: lonePoints };
  });
}

function optionsFor({ width, height }: Box, plot: () => Plot, palette: Palette): uPlot.Options {
  const axis: uPlot.Axis = {
    font: `11px ${FONT}`,
    stroke: palette.muted,
    ticks: { show: false },
    grid: { stroke: palette.line, width: 1 },
    gap: 4,
    values: (_, ticks) => distinct(ticks),
  };
  const logTicks: uPlot.Axis = {
    splits: () => decades(verticalRange(plot()), 4),
    filter: (_, ticks) => ticks,
  };
  const wholeTicks: uPlot.Axis = { incrs: WHOLE_STEPS.flat() };
  return {
    width,
    height,
    padding: [9, 17, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: () => horizontalRange(plot()) },
      y: { distr: plot().log ? 3 : 1, range: () => verticalRange(plot()) },
    },
    axes: [
      { ...axis, size: 18, space: 44, grid: { show: false }, ...(!plot().dots && wholeTicks) },
      { ...axis, size: 42, space: 22, ...(plot().log && logTicks) },
    ],
    series: [
      {},
      { stroke: `${palette.good}55`, width: 1, points: { show: false } },
      ...linesOf(plot, palette),
    ],
    hooks: { draw: [(chart) => drawNotes(chart, plot(), palette)] },
  };
}

function dataOf({ x, raw, line, others = [] }: Plot): uPlot.AlignedData {
  return [x, raw ?? x.map(() => null), line, ...others.map((other) => other.line)];
}

type CanvasProps = Omit<Props, "title" | "heading" | "unit" | "empty"> & { label: string };

function Canvas({ plot, palette, label, cursor, onPick }: CanvasProps) {
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const chart = useRef<uPlot | null>(null);
  const latest = useRef(plot);
  latest.current = plot;

  useEffect(() => {
    if (!box || !element.current) return;
    const options = optionsFor(box, () => latest.current, palette);
    const parent = element.current;
    const giveUp = inTurn(() => {
      chart.current = new uPlot(options, dataOf(latest.current), parent);
    });
    return () => {
      giveUp();
      chart.current?.destroy();
      chart.current = null;
    };
  }, [box, palette]);
  const redraw = useCallback(() => chart.current?.setData(dataOf(latest.current)), []);
  useEffect(() => void inTurn(redraw), [plot]);

  function pick({ clientX }: MouseEvent) {
    const area = chart.current?.over.getBoundingClientRect();
    if (area) onPick?.(clamp((clientX - area.left) / area.width, 0, 1) * rightEnd(plot));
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
  const last = plot.line.at(-1);
  const latest = last === null ? plot.floor?.label : brief(last);
  const gist = plot.dots ? counted(plot.dots.length, "dot") : `now ${latest}`;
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
          label={`${title}: ${gist}`}
        />
      ) : (
        <p class="chart-empty">{empty}</p>
      )}
    </figure>
  );
}
