import assert from "node:assert/strict";
import { test } from "node:test";
import type { Entry, Explanation, Term, Update } from "../src/api/explanations";
import { fullRange, rampOf, scaleFor, shadeOf } from "../src/board/scale";
import { byCell } from "../src/board/summary";
import { fromLog10, inNumbers, inSymbols, type Part } from "../src/text/formula";
import { numberOf, sourcesOf, toneOf } from "../src/train/explain/marks";

const at = (col: number): Entry => ({ cell: [0, col], held: 0, action: null });
const term = (id: Term["id"], symbol: string, value: number, entry: Entry | null = null) => ({
  id,
  symbol,
  value,
  entry,
});

const TRACED: Update = {
  table: "values",
  entry: at(0),
  planned: false,
  formula: "old + alpha * ( reward + discount * future - base ) * weight",
  terms: [
    term("old", "V(x)", -2, at(0)),
    term("alpha", "α", 0.5),
    term("reward", "r", -1),
    term("discount", "γ", 0.9),
    term("future", "V(s′)", 10, at(2)),
    term("base", "V(s)", -4, at(1)),
    term("weight", "e", 0.25),
  ],
  result: -0.5,
};

const joined = (parts: Part[]) =>
  parts
    .map(({ text }) => text)
    .join("")
    .replaceAll("\u00a0", " ");

test("a formula reads the same in symbols and in numbers", () => {
  assert.equal(joined(inSymbols(TRACED)), "V(x) + α [r + γ V(s′) − V(s)] e");
  assert.equal(joined(inNumbers(TRACED)), "−2.00 + 0.5 × [−1 + 0.9 × 10.00 − (−4.00)] × 0.25");
});

test("each term has the tone of the cell that it was read from", () => {
  const cellOf = new Map(sourcesOf(TRACED).map(({ tone, cell }) => [tone, cell]));
  assert.equal(cellOf.size, 3);
  for (const each of TRACED.terms)
    assert.deepEqual(cellOf.get(toneOf(TRACED, each) ?? -1), each.entry?.cell);
});

test("of too many updates, the listed ones keep their true numbers", () => {
  const step = { count: 100, updates: Array(64).fill(TRACED) } as Explanation;
  assert.deepEqual(
    [0, 1, 63].map((page) => numberOf(step, page)),
    [1, 38, 100],
  );
});

test("a chance too small for a number is still written", () => {
  const logs = [0, Math.log10(0.25), -5, -4.00001, -412.5];
  assert.deepEqual(logs.map(fromLog10), ["1", "0.25", "1e−5", "1e−4", "3.2e−413"]);
});

test("a cell's counts add up, and of other entries the largest stands for it", () => {
  const table = Float32Array.of(1, 3, Number.NaN, Number.NaN, -2, -1);
  assert.deepEqual([...byCell(table, 2, "count")], [4, Number.NaN, -3]);
  assert.deepEqual([...byCell(table, 2, "signed")], [3, Number.NaN, -1]);
});

test("a signed layer is centred on 0, even if it has one sign", () => {
  const scale = scaleFor("signed", [-3, -1]);
  assert.deepEqual([scale.low, scale.high, rampOf(scale)], [-3, 3, "diverging"]);
  assert.equal(shadeOf(scale, 0), 128);
});

test("the one large trace is no outlier, and an infinite bonus sets no scale", () => {
  assert.deepEqual(fullRange([0, 0.01, 0.01, 1, Number.POSITIVE_INFINITY]), [0, 1]);
});

test("a sliver of positive values does not take half of the colours", () => {
  const scale = scaleFor("worth", [-190, 10]);
  assert.deepEqual([shadeOf(scale, -200), shadeOf(scale, 0)], [0, 255]);
});
