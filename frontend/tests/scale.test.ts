import assert from "node:assert/strict";
import { test } from "node:test";
import { rampOf, robustRange, SHADES, scaleFor, shadeOf } from "../src/board/scale";

const spread = Array.from({ length: 40 }, (_, index) => -1 - index / 3);

test("one outlier does not wash out the rest", () => {
  assert.deepEqual(robustRange([...spread, -1000, Number.NaN]), [-14, -1]);
});

test("a few learned values among untouched ones are not outliers", () => {
  assert.deepEqual(robustRange([...Array(100).fill(0), 0.5, 1]), [0.5, 1]);
  assert.equal(robustRange([0, Number.NaN]), null);
});

test("both signs centre the scale on 0", () => {
  const scale = scaleFor("worth", [-1.7, 9.8]);
  assert.deepEqual([scale.low, scale.high, rampOf(scale)], [-10, 10, "diverging"]);
  assert.equal(shadeOf(scale, 0), SHADES / 2);
});

test("one sign spreads the ramp over the range, better towards its blue end", () => {
  const scale = scaleFor("worth", [-99, -81]);
  assert.deepEqual([scale.low, scale.high], [-100, -80]);
  assert.deepEqual([shadeOf(scale, -500), shadeOf(scale, -80)], [0, SHADES - 1]);
});

test("equal values still have a range", () => {
  for (const value of [-1, 0.25, 10]) {
    const { low, high } = scaleFor("worth", [value, value]);
    assert.ok(low < high && low <= value && value <= high);
  }
});

test("the scale holds still while values wobble, and follows when they move on", () => {
  const first = scaleFor("worth", [-2, 10.5]);
  assert.equal(scaleFor("worth", [-2, 9.5], first), first);
  assert.equal(scaleFor("worth", [-40, 9.5], first).low, -40);
  assert.equal(scaleFor("worth", [-0.1, 0.5], first).high, 0.5);
});

test("errors are coloured by size, and counts by their logarithm", () => {
  const error = scaleFor("error", [-4, 1]);
  assert.equal(shadeOf(error, -2), shadeOf(error, 2));
  assert.equal(shadeOf(scaleFor("count", [1, 900_000]), 1000), SHADES / 2);
});
