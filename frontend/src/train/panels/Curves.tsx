import { computed } from "@preact/signals";
import { Chart } from "../../charts/Chart";
import { palette } from "../../shell/theme";
import { learnerFigures, plannerFigures } from "../plots";
import { curves, frame, isRunning } from "../state/live";
import { isPlanner } from "../state/setup";

const NO_HISTORY = { curve: [], grades: [], sweeps: [] };

const figures = computed(() => {
  // While it runs the charts follow the curves, which come far less often than frames.
  const latest = isRunning.value ? frame.peek() : frame.value;
  const figuresOf = isPlanner.value ? plannerFigures : learnerFigures;
  return figuresOf(curves.value ?? NO_HISTORY, latest?.grade);
});

export function Curves() {
  return (
    <div class="curves">
      {figures.value.map((figure) => (
        <Chart key={figure.title} {...figure} palette={palette.value} />
      ))}
    </div>
  );
}
