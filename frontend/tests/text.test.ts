import assert from "node:assert/strict";
import { test } from "node:test";
import type { Grade } from "../src/api/types";
import { NOTCHES, notchOf, valueAtNotch } from "../src/controls/track";
import { worthWords } from "../src/text/grades";
import { brief, percent, precise, short, signed } from "../src/text/numbers";
import { describeMove, describeRollout } from "../src/text/words";
import { move } from "./examples";

test("numbers fit a cell, with a true minus and no negative zero", () => {
  const values = [-0.001, -1.5, 9.999, -123.4, -65_432, null];
  assert.deepEqual(values.map(short), ["0.00", "−1.50", "10.0", "−123", "−65.4K", "–"]);
});

test("other numbers keep the figures that matter", () => {
  assert.deepEqual([-13, 0.5420259, 2e-5].map(precise), ["−13.00", "0.542", "2e−5"]);
  assert.deepEqual([1e-9, 0.1 + 0.2, 2500].map(brief), ["1e−9", "0.3", "2.5K"]);
  assert.deepEqual([10, 0, -0.04].map(signed), ["+10", "0", "−0.04"]);
});

test("a slip is told as a slip", () => {
  const slip = move({ heading: "down", slipped: true, fell: true, reward: -100 });
  assert.equal(
    describeMove(slip),
    "From row 1, column 1 it chose right, slipped down, fell off the cliff and got −100.",
  );
});

test("a rollout that was cut short says that it did not arrive", () => {
  const rollout = { moves: [move(), move()], total_reward: -2, success: false, truncated: true };
  assert.equal(describeRollout(rollout), "It had not arrived after 2 moves, for a return of −2.");
});

test("sliders reach both ends, and give tidy values that stay where they were put", () => {
  for (const span of [
    { low: -4, high: 1 },
    { low: 1e-9, high: 1, log: true },
  ]) {
    assert.deepEqual([valueAtNotch(span, 0), valueAtNotch(span, NOTCHES)], [span.low, span.high]);
    for (let notch = 0; notch <= NOTCHES; notch++) {
      const value = valueAtNotch(span, notch);
      assert.equal(notchOf(span, value), notch);
      assert.equal(value, Number(value.toPrecision(3)));
    }
  }
});

test("a chance is never rounded to a certainty", () => {
  assert.deepEqual([0, 1e-5, 0.5, 0.99999, 1].map(percent), [
    "0%",
    "<0.1%",
    "50%",
    ">99.9%",
    "100%",
  ]);
});

test("a worth that would read as a fault is put in words", () => {
  const words = (step: number, policy_value: number | null) =>
    worthWords({ step, arrows: step, policy_value, optimal_value: -13 } as Grade);
  assert.deepEqual(
    [words(0, -64_972), words(9, -64_972), words(9, null), words(9, -17)],
    ["Nothing learned", "Far from the best", "Never ends", "Worth −17.00"],
  );
});
