import assert from "node:assert/strict";
import { test } from "node:test";
import {
  amended,
  bytesOf,
  type History,
  historyOf,
  MOST_BYTES,
  recorded,
  redone,
  undone,
} from "../src/design/model/history";
import { blankWorld, type Plan, planOf, withRules, worldOf } from "../src/design/model/plan";
import { flippedAcross, flippedDown, resized, rotated } from "../src/design/model/transform";
import { dragThrough, draw, gridOf, kit, plan } from "./design-examples";

const draftOf = (of: Plan) => ({ plan: of, origin: 0, layout: 0, version: 0 });
const after = (history: History, edit: (plan: Plan) => Plan) =>
  recorded(history, draftOf(edit(history.present.plan)));

const windy = plan(["S>.", "#.G"], {
  legend: { ">": { wind: ["right", 2] } },
  fences: [
    [0, 1, "down"],
    [1, 1, "right"],
  ],
  moves: ["right", "down_right", "stay"],
});

test("a rotation carries fences, wind and moves along", () => {
  const { grid, legend, fences, moves } = worldOf(rotated(windy));
  assert.deepEqual(grid, ["#S", ".>", "G."]);
  assert.deepEqual(legend, { ">": { wind: ["down", 2] } });
  assert.deepEqual(fences, [
    [1, 0, "right"],
    [1, 0, "down"],
  ]);
  assert.deepEqual(moves, ["down", "down_left", "stay"]);
});

test("so does a flip", () => {
  const { grid, legend, fences, moves } = worldOf(flippedAcross(windy));
  assert.deepEqual(grid, [".>S", "G.#"]);
  assert.deepEqual(legend, { ">": { wind: ["left", 2] } });
  assert.deepEqual(fences, [
    [0, 1, "down"],
    [1, 0, "right"],
  ]);
  assert.deepEqual(moves, ["left", "down_left", "stay"]);
});

test("two flips are two quarter turns, and four turns are none", () => {
  const half = rotated(rotated(windy));
  assert.deepEqual(worldOf(flippedDown(flippedAcross(windy))), worldOf(half));
  assert.deepEqual(worldOf(rotated(rotated(half))), worldOf(windy));
});

test("a symmetric set of moves keeps its order", () => {
  assert.deepEqual(rotated(plan(["S.G"])).rules.moves, ["up", "right", "down", "left"]);
});

test("a resize adds floor, and crops fences and portals that it cuts off", () => {
  const cropped = worldOf(resized(windy, { rows: 3, cols: 2 }));
  assert.deepEqual([cropped.grid, cropped.fences], [["S>", "#.", ".."], [[0, 1, "down"]]]);
  const linked = draw(plan(["..."]), kit("portal"), [0, 0], [0, 2]);
  assert.deepEqual(gridOf(resized(linked, { rows: 1, cols: 2 })), [".."]);
});

test("every kind of edit is undone and redone exactly", () => {
  const edits: ((plan: Plan) => Plan)[] = [
    (now) => resized(now, { rows: 5, cols: 7 }),
    (now) => draw(now, kit("ice"), [2, 0], [2, 2]),
    (now) => dragThrough(now, kit("fence"), [3, 1], [3, 4]),
    rotated,
    (now) => draw(now, kit("pit", {}, { tool: "fill" }), [6, 0]),
    (now) => withRules(now, { gamma: 0.5 }),
  ];
  let history = historyOf(draftOf(windy));
  const worlds = [worldOf(windy)];
  for (const edit of edits) {
    history = after(history, edit);
    worlds.push(worldOf(history.present.plan));
  }
  for (const world of worlds.toReversed()) {
    assert.deepEqual(worldOf(history.present.plan), world);
    history = undone(history);
  }
  for (const world of worlds) {
    assert.deepEqual(worldOf(history.present.plan), world);
    history = redone(history);
  }
  assert.deepEqual(after(undone(history), rotated).future, []);
});

test("an amended change is undone in one step", () => {
  const first = after(historyOf(draftOf(windy)), (now) => withRules(now, { slip: 0.1 }));
  const second = amended(first, draftOf(withRules(windy, { slip: 0.2 })));
  assert.deepEqual([second.past.length, undone(second).present.plan.rules.slip], [1, 0]);
});

test("at a million cells a stroke costs only its cells, and fills stay within the budget", () => {
  let history = historyOf(draftOf(planOf(blankWorld({ rows: 1024, cols: 1024 }))));
  const bytes = () => history.past.reduce((sum, step) => sum + bytesOf(step), 0);
  history = after(history, (now) => draw(now, kit("wall"), [0, 5], [1023, 5]));
  assert.equal(bytes(), 1024 * 6);
  for (let turn = 0; turn < 40; turn++) {
    history = after(history, (now) => ({ ...now, codes: now.codes.slice().fill(turn % 2) }));
  }
  assert.ok(bytes() <= MOST_BYTES);
  assert.equal(history.past.length, 32);
});
