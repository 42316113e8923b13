import { computed } from "@preact/signals";
import { Chart } from "../../charts/Chart";
import { palette } from "../../shell/theme";
import {
  type Figure,
  learnerFigures,
  offlineFigures,
  placeOn,
  plannerFigures,
  predictorFigures,
  stepAt,
} from "../plots";
import { canTravel, curves, frame, isRunning } from "../state/live";
import { hasAgent, isPlanner, isPredictor } from "../state/setup";
import { lastStep, position, seek } from "../state/time";

const NO_HISTORY = { curve: [], grades: [], sweeps: [], moments: [] };

const figuresOf = computed(() => {
  if (!hasAgent.value) return isPlanner.value ? plannerFigures : offlineFigures;
  return isPredictor.value ? predictorFigures : learnerFigures;
});

const grade = computed(() => frame.value?.grade);

const figures = computed(() => {
  // While it runs the charts follow the curves, which come far less often than frames.
  const latest = isRunning.value ? grade.peek() : grade.value;
  return figuresOf.value(curves.value ?? NO_HISTORY, latest);
});

const pastStep = computed(() => (position.value < lastStep.value ? position.value : null));

function Curve({ figure }: { figure: Figure }) {
  const { steps, ...chart } = figure;
  return (
    <Chart
      {...chart}
      palette={palette.value}
      cursor={pastStep.value === null ? null : placeOn(figure, pastStep.value)}
      onPick={canTravel.value ? (x) => seek(stepAt(figure, x)) : undefined}
    />
  );
}

export function Curves() {
  return (
    <div class="curves">
      {figures.value.map((figure) => (
        <Curve key={figure.title} figure={figure} />
      ))}
    </div>
  );
}
