/** Every curve that the run has to offer. */

import { computed } from "@preact/signals";
import type { Curves } from "../../api/types";
import { robustRange, union } from "../../board/scale";
import { isGround, pieceAt } from "../../board/terrain";
import { roundSpan } from "../../charts/plot";
import { dotsOf, ownFigure, predictedFigure, scatterFigure } from "../insights";
import {
  type Figure,
  learnerFigures,
  marked,
  offlineFigures,
  plannerFigures,
  predictorFigures,
} from "../plots";
import { isGradedByChance } from "./arrows";
import { wasGivenLengths } from "./fed";
import { curves, frame, isFed, isRunning, readout } from "./live";
import { algorithm, hasAgent, isPlanner, isPredictor, stepWord, terrain } from "./setup";
import { isBound, isEstimated } from "./sight";
import { ownChartId, ownCharts, SCATTER, showsScatter } from "./slots";
import { hasTrueValues } from "./view";

const NO_HISTORY: Curves = {
  type: "curve",
  curve: [],
  grades: [],
  sweeps: [],
  updates: [],
  moments: [],
};

const history = computed(() => curves.value ?? NO_HISTORY);
const grade = computed(() => frame.value?.grade);

const grading = computed(() => ({
  isBound: isBound.value,
  isEstimated: isEstimated.value,
  isByChance: isGradedByChance.value,
}));

const figuresOf = computed(() => {
  if (!hasAgent.value) return isPlanner.value ? plannerFigures : offlineFigures;
  return isPredictor.value ? predictorFigures : learnerFigures;
});

const standard = computed(() => {
  // While it runs the charts follow the curves, which come far less often than frames.
  const latest = isRunning.value ? grade.peek() : grade.value;
  const all = figuresOf.value(history.value, latest, grading.value);
  if (!isFed.value || wasGivenLengths.value) return all;
  const inUpdates = (figure: Figure) =>
    figure.id === "worth" ? { ...figure, unit: stepWord.value } : figure;
  return all.filter(({ id }) => id !== "length").map(inUpdates);
});

const declared = computed((): Figure[] => {
  const [method, unit] = [algorithm.value, stepWord.value];
  if (!method) return [];
  const predicted = method.estimates
    ? [{ id: "predicted", ...predictedFigure(history.value, grading.value) }]
    : [];
  const own = ownCharts.value.map((chart) => ({
    id: ownChartId(chart.id),
    ...ownFigure(chart, method, history.value.updates),
  }));
  const figures = [...own, ...predicted].map((figure) => ({ ...figure, unit }));
  return marked(figures, history.value.moments);
});

const dots = computed(() => {
  const [now, ground] = [showsScatter.value ? readout.value : null, terrain.value];
  const { values, true_values: truth, visits } = now?.tables ?? {};
  if (!now || !ground || !values || !truth) return [];
  return dotsOf({ values, truth, visits }, (index) => isGround(pieceAt(ground, index), now.held));
});

const scatter = computed((): Figure[] => {
  if (!hasTrueValues.value) return [];
  const [across, up] = [dots.value.map(({ x }) => x), dots.value.map(({ y }) => y)];
  return [
    {
      id: SCATTER,
      ...scatterFigure(dots.value, roundSpan(union(robustRange(across), robustRange(up)))),
    },
  ];
});

export const figures = computed(() => [...standard.value, ...declared.value, ...scatter.value]);
