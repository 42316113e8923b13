import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../src/design/model/json";
import { type Plan, worldOf } from "../src/design/model/plan";
import { flippedDown, resized, rotated } from "../src/design/model/transform";
import { draw, kit, plan } from "./design-examples";

const changing = (first: string[], later: string[], legend = {}) =>
  plan(first, { legend, changes: [{ at_step: 5, grid: later }] });
const laterGrid = (of: Plan) => worldOf(of).changes?.[0]?.grid;

const BLOCKING = changing(["..G", "##.", "S.."], ["..G", ".##", "S.."]);

test("painting shows in a later grid, except where that differs", () => {
  assert.deepEqual(laterGrid(draw(BLOCKING, kit("wall"), [2, 1])), ["..G", ".##", "S#."]);
  assert.deepEqual(laterGrid(draw(BLOCKING, kit("floor"), [1, 0], [1, 1])), ["..G", "..#", "S.."]);
});

test("a pit put where a wall comes later is still there later", () => {
  assert.deepEqual(laterGrid(draw(BLOCKING, kit("pit"), [1, 2])), ["..G", ".#H", "S.."]);
});

test("later grids turn, flip and resize with the first", () => {
  assert.deepEqual(laterGrid(rotated(BLOCKING)), ["S..", ".#.", ".#G"]);
  assert.deepEqual(laterGrid(flippedDown(BLOCKING)), ["S..", ".##", "..G"]);
  assert.deepEqual(laterGrid(resized(BLOCKING, { rows: 4, cols: 2 })), ["..", ".#", "S.", ".."]);
});

test("a legend entry stays for as long as any grid uses it", () => {
  const wiped = draw(changing(["S~.G"], ["S.~G"], { "~": { slip: 0.5 } }), kit("wall"), [0, 1]);
  assert.deepEqual([wiped.legend, laterGrid(wiped)], [{ "~": { slip: 0.5 } }, ["S.~G"]]);
  assert.deepEqual(resized(wiped, { rows: 1, cols: 2 }).legend, {});
});

test("a later portal goes with its exit, and a later key with the last of its colour", () => {
  const legend = { P: { kind: "portal", to: "a" }, a: {}, k: { kind: "key", color: "gold" } };
  const portal = changing(["S.a.G"], ["SPa#G"], legend);
  assert.deepEqual(laterGrid(draw(portal, kit("wall"), [0, 4])), ["SPa##"]);
  assert.deepEqual(laterGrid(draw(portal, kit("wall"), [0, 2])), ["S.##G"]);
  const key = changing(["Sk.G"], ["S.kG"], legend);
  assert.deepEqual(laterGrid(draw(key, kit("wall"), [0, 1])), ["S..G"]);
});

test("the JSON shows a later grid a row a line", () => {
  const text = textOf(worldOf(BLOCKING));
  assert.deepEqual(JSON.parse(text), worldOf(BLOCKING));
  assert.match(text, /^ +"\.##",$/m);
});
