import { useCallback, useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { clamp } from "../board/camera";
import { FONT, type Palette } from "../board/palette";
import { type Box, useBox } from "../controls/useBox";
import { brief } from "../text/numbers";
import { drawNotes } from "./notes";
import { decades, type Plot, rightEnd, verticalRange } from "./plot";
import { inTurn } from "./turns";

interface Props {
  title: string;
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

function optionsFor({ width, height }: Box, plot: () => Plot, palette: Palette): uPlot.Options {
  const axis: uPlot.Axis = {
    font: `11px ${FONT}`,
    stroke: palette.muted,
    ticks: { show: false },
    grid: { stroke: palette.line, width: 1 },
    gap: 4,
    values: (_, ticks) => ticks.map(brief),
  };
  const logTicks: uPlot.Axis = {
    splits: () => decades(verticalRange(plot()), 4),
    filter: (_, ticks) => ticks,
  };
  const lonePoints = { show: () => plot().x.length < 25, size: 4, fill: palette.good };
  return {
    width,
    height,
    padding: [9, 17, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: () => [0, rightEnd(plot())] },
      y: { distr: plot().log ? 3 : 1, range: () => verticalRange(plot()) },
    },
    axes: [
      { ...axis, size: 18, space: 44, grid: { show: false }, incrs: WHOLE_STEPS.flat() },
      { ...axis, size: 42, space: 22, ...(plot().log && logTicks) },
    ],
    series: [
      {},
      { stroke: `${palette.good}55`, width: 1, points: { show: false } },
      { stroke: palette.good, width: 1.75, points: lonePoints },
    ],
    hooks: { draw: [(chart) => drawNotes(chart, plot(), palette)] },
  };
}

function dataOf({ x, raw, line }: Plot): uPlot.AlignedData {
  return [x, raw ?? x.map(() => null), line];
}

type CanvasProps = Omit<Props, "title" | "unit" | "empty"> & { label: string };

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
  }, [box, palette, plot.log]);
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

export function Chart({ title, unit, empty, ...canvas }: Props) {
  const { plot } = canvas;
  const last = plot.line.at(-1);
  const latest = last === null ? plot.floor?.label : brief(last);
  return (
    <figure class="chart">
      <figcaption>
        {title} <span>by {unit}</span>
      </figcaption>
      {plot.x.length ? (
        <Canvas {...canvas} label={`${title}: now ${latest}`} />
      ) : (
        <p class="chart-empty">{empty}</p>
      )}
    </figure>
  );
}
