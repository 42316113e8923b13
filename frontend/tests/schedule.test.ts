import assert from "node:assert/strict";
import { test } from "node:test";
import type { Schedule } from "../src/api/types";
import { withKind, withStart } from "../src/controls/schedule";
import { describeSchedule } from "../src/text/words";

const falling: Schedule = { kind: "linear", start: 0.3, end: 0.01, over: 2e5, per: "step" };

test("a schedule made constant keeps the value on show", () => {
  assert.equal(withKind(falling, "constant"), 0.3);
});

test("a falling schedule started at 0 stays at 0", () => {
  assert.deepEqual(withStart(falling, 0), { ...falling, start: 0, end: 0 });
  assert.deepEqual(withStart(falling, 0.5), { ...falling, start: 0.5 });
});

test("schedules are put in words", () => {
  assert.equal(describeSchedule(0.1), "Stays constant");
  assert.equal(describeSchedule(falling), "Falls to 0.01 over 200K steps");
  const rising: Schedule = { kind: "exponential", start: 0, end: 1, over: 50 };
  assert.equal(describeSchedule(rising), "Rises towards 1, on a scale of 50 episodes");
});
