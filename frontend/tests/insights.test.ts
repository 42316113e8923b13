import assert from "node:assert/strict";
import { test } from "node:test";
import type { Term } from "../src/api/explanations";
import { formatOf } from "../src/board/scale";
import { verticalRange } from "../src/charts/plot";
import { spanOf } from "../src/controls/params";
import { lessonPace } from "../src/controls/speeds";
import { inNumbers, inSymbols, type Part } from "../src/text/formula";
import { distinct, precise } from "../src/text/numbers";
import { dotsOf, ownFigure } from "../src/train/insights";

test("a declared curve skips the updates that did not measure it, and those that have no logarithm", () => {
  const chart = { id: "c", label: "C", help: "", series: ["a", "b"], log: true, only_with: null };
  const updates: Record<string, number>[] = [
    { step: 1, a: 2, b: 0 },
    { step: 2, other: 5 },
    { step: 3, b: 4 },
  ];
  const { plot } = ownFigure(chart, { metrics: [{ id: "b", label: "Bee" }] }, updates);
  assert.deepEqual(
    [plot.x, plot.line, plot.others],
    [[1, 3], [2, null], [{ label: "Bee", line: [null, 4] }]],
  );
});

test("every line ends within its chart, whose ticks can be told apart", () => {
  const others = [{ label: "True", line: [-65_000, -900] }];
  assert.ok(verticalRange({ x: [0, 1], line: [0, -5], others, level: { y: -13 } })[0] < -900);
  assert.deepEqual(distinct([1.385, 1.386]), ["1.385", "1.386"]);
});

test("a cell has a dot if it counts and its true value is finite", () => {
  const tables = {
    values: Float32Array.of(1, 2, 3, 4),
    truth: Float32Array.of(5, Number.NaN, 7, 8),
    visits: Float32Array.of(9, 9, 0, 9),
  };
  assert.deepEqual(
    dotsOf(tables, (index) => index !== 3),
    [
      { x: 5, y: 1, isFaint: false },
      { x: 7, y: 3, isFaint: true },
    ],
  );
});

test("any likely budget plays in 10 to 40 seconds", () => {
  for (const budget of [1e5, 1.2e5, 1.21e5, 5e5, 3e6, 1e7]) {
    const seconds = budget / (lessonPace(budget) ?? Number.NaN);
    assert.ok(seconds >= 10 && seconds <= 40, `${budget} steps take ${seconds} s`);
  }
  assert.deepEqual([1e9, null].map(lessonPace), [null, null]);
});

test("the slider of a vast range keeps near the default", () => {
  const rate = { minimum: 1e-8, maximum: 1e6, log: true, type: "number" } as const;
  const [vast, modest] = [spanOf(rate, 0.001), spanOf({ ...rate, maximum: 100 }, 0.001)];
  assert.deepEqual([vast?.low, vast?.high, modest?.low, modest?.high], [1e-5, 1, 1e-8, 100]);
});

test("a formula keeps its functions' brackets, and a float32 discount reads as it was set", () => {
  const terms: Term[] = [
    { id: "gamma", symbol: "γ", value: Math.fround(0.95), entry: null },
    { id: "error", symbol: "δ", value: -2, entry: null },
  ];
  const line = { formula: "min ( gamma , error ^ 2 )", terms };
  const text = (parts: Part[]) => parts.map((part) => part.text).join("");
  assert.deepEqual([inSymbols(line), inNumbers(line)].map(text), [
    "min(γ, δ²)",
    "min(0.95, (−2)²)",
  ]);
});

test("a layer of small numbers has a third place, and a vanishing number reads as such", () => {
  const written = (high: number) => formatOf({ quantity: "signed", low: -high, high })(-0.004);
  assert.deepEqual([written(0.1), written(1), precise(1.4e-239)], ["−.004", "0.00", "≈0"]);
});
