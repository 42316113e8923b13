import assert from "node:assert/strict";
import { test } from "node:test";
import { decades, smoothed, verticalRange } from "../src/charts/plot";
import { type Figure, learnerFigures, placeOn, plannerFigures, stepAt } from "../src/train/plots";

const NOTHING = { curve: [], grades: [], sweeps: [], moments: [] };

test("smoothing averages what has come so far, never what is to come", () => {
  assert.deepEqual(smoothed([0, 10, 20, 30, 40, 50]), [0, 5, 10, 15, 20, 30]);
});

test("one dreadful first episode does not flatten the curve", () => {
  const line = [-5000, ...Array.from({ length: 60 }, (_, index) => -73 + index)];
  const [low, high] = verticalRange({ x: [], line });
  assert.ok(low > -100 && high > -14);
});

test("the best possible stays on the chart, however far off", () => {
  assert.ok(verticalRange({ x: [], line: [-90, -80], level: { y: 5, label: "" } })[1] > 5);
});

test("a logarithmic axis is marked at a few powers of ten", () => {
  assert.deepEqual(
    decades(verticalRange({ x: [], line: [7, 0.02, null], log: true }), 4),
    [0.01, 0.1, 1, 10],
  );
  assert.equal(decades([1e-12, 10], 4).length, 4);
});

test("a policy that never ends is drawn on the floor", () => {
  const grades = [null, -15].map((policy_value, step) => ({
    step,
    episode: 0,
    policy_value,
    value_error: 1,
    optimal_value: -13,
    predicted_value: null,
    true_value: null,
    value_low: null,
    value_high: null,
  }));
  const plot = learnerFigures({ ...NOTHING, grades })[2]?.plot;
  assert.deepEqual([plot?.line, plot?.floor], [[null, -15], { x: [0], label: "never ends" }]);
});

test("policy iteration's improvements stand apart from its sweeps", () => {
  const sweeps = [1, 0, 0, 2].map((delta, at) => ({
    step: at + 1,
    count: 1,
    delta,
    improvements: +(at === 2),
  }));
  const plot = plannerFigures({ ...NOTHING, sweeps })[0]?.plot;
  assert.deepEqual(
    [plot?.x, plot?.line, plot?.floor?.x, plot?.events?.x],
    [[1, 2, 4], [1, null, 2], [2], [3]],
  );
});

test("a policy that dithers does not flatten the rest of its curve", () => {
  const level = { y: -13, label: "best" };
  const [low] = verticalRange({ x: [0, 1, 2], line: [-65_000, -17, -15], level });
  assert.ok(low < -17 && low > -60);
  const [early] = verticalRange({ x: [0], line: [-65_000], level });
  assert.ok(early < -65_000);
});

test("values that differ only by rounding error get an axis with room for ticks", () => {
  const level = { y: -100, label: "best" };
  const [low, high] = verticalRange({ x: [0, 1], line: [-100 - 1e-13, -100 - 3e-14], level });
  assert.ok(high - low > 1);
});

test("the best possible jumps at the moment when the world changed", () => {
  const grades = [-10, -10, -16].map((optimal_value, at) => ({
    step: 100 * at,
    episode: 0,
    policy_value: -20,
    value_error: 1,
    optimal_value,
    predicted_value: null,
    true_value: null,
    value_low: null,
    value_high: null,
  }));
  const moments = [{ step: 130, type: "change" as const, label: "the world changed" }];
  const { level } = learnerFigures({ ...NOTHING, grades, moments })[2]?.plot ?? {};
  assert.deepEqual([level?.earlier, level?.y], [[{ y: -10, until: 130 }], -16]);
});

test("a curve by episode knows the step of each of its places", () => {
  const figure = { plot: { x: [1, 2, 3] }, steps: [100, 140, 150] } as Figure;
  assert.deepEqual(
    [0, 1.2, 1.8, 9].map((x) => stepAt(figure, x)),
    [0, 100, 140, 150],
  );
  assert.deepEqual(
    [50, 120, 155].map((step) => placeOn(figure, step)),
    [0.5, 1.5, 3],
  );
});
