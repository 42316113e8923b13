/** What every chart has in common: its axes' look, and a canvas that fills an element. */
import { useCallback, useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { FONT, type Palette } from "../board/palette";
import { useBox } from "../controls/useBox";
import { distinct } from "../text/numbers";
import { inTurn } from "./turns";

const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));

export const WHOLE_TICKS: uPlot.Axis = { incrs: WHOLE_STEPS.flat() };

export function axesOf(palette: Palette, across: uPlot.Axis, up: uPlot.Axis): uPlot.Axis[] {
  const { magnify } = palette;
  const axis: uPlot.Axis = {
    font: `${Math.round(11 * magnify)}px ${FONT}`,
    stroke: palette.muted,
    ticks: { show: false },
    grid: { stroke: palette.line, width: 1 },
    gap: 4,
    values: (_, ticks) => distinct(ticks),
  };
  return [
    { ...axis, size: 18 * magnify, space: 44 * magnify, grid: { show: false }, ...across },
    { ...axis, size: 42 * magnify, space: 22 * magnify, ...up },
  ];
}

export type ChartOptions = Omit<uPlot.Options, "width" | "height">;

const frameFor = ({ magnify }: Palette) => ({
  padding: [9 * magnify, 17 * magnify, 0, 0] as uPlot.Padding,
  legend: { show: false },
  cursor: { show: false },
});

export function useChart<Shown>(
  shown: Shown,
  palette: Palette,
  optionsFor: (latest: () => Shown, palette: Palette) => ChartOptions,
  dataOf: (shown: Shown) => uPlot.AlignedData,
) {
  const element = useRef<HTMLDivElement>(null);
  const box = useBox(element).value;
  const chart = useRef<uPlot | null>(null);
  const latest = useRef(shown);
  latest.current = shown;

  useEffect(() => {
    if (!box || !element.current) return;
    const { width, height } = box;
    const options = {
      width,
      height,
      ...frameFor(palette),
      ...optionsFor(() => latest.current, palette),
    };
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
  useEffect(() => void inTurn(redraw), [shown]);

  /** How far across the plot a pointer is, from 0 to 1. */
  function shareAt({ clientX }: MouseEvent): number | null {
    const area = chart.current?.over.getBoundingClientRect();
    return area ? Math.min(Math.max((clientX - area.left) / area.width, 0), 1) : null;
  }
  return { element, shareAt };
}
