import assert from "node:assert/strict";
import { test } from "node:test";
import { poseAt } from "../src/board/motion";
import { DARK, DARK_INK, LIGHT } from "../src/board/palette";
import { buildTerrain, directionOf, indexOf, pieceAt } from "../src/board/terrain";
import { move, tile } from "./examples";

test("terrain keeps rows and columns apart, whatever the symbols", () => {
  const tiles = {
    S: tile({ kind: "start" }),
    "🌀": tile({ kind: "portal", to: "a" }),
    a: tile(),
    c: tile({ reward: 2 }),
    G: tile({ kind: "goal" }),
  };
  const terrain = buildTerrain({ grid: ["🌀cG", "Sac"], legend: { c: { reward: 2 } } }, tiles);
  const at = (row: number, col: number) => pieceAt(terrain, indexOf(terrain, [row, col]));

  assert.deepEqual(
    [terrain.rows, terrain.cols, terrain.starts, terrain.goals],
    [2, 3, [[1, 0]], [[0, 2]]],
  );
  assert.deepEqual([at(1, 1).isExit, at(1, 1).pays, at(1, 2).pays], [true, false, true]);
});

test("a move's name gives its direction", () => {
  assert.deepEqual(["up", "down_left", "stay"].map(directionOf), [
    [0, -1],
    [-1, 1],
    [0, 0],
  ]);
});

test("a blocked move bounces off the wall and comes back", () => {
  const bump = move({ landed: [1, 1], to: [1, 1], bumped: true });
  assert.ok(poseAt(bump, [1, 1], 0.5).at[1] > 1.2);
  assert.deepEqual(poseAt(bump, [1, 1], 1).at, [1, 1]);
});

test("a slip sets off the chosen way before it goes astray", () => {
  const slip = move({ heading: "up", landed: [0, 1], to: [0, 1], slipped: true });
  assert.ok(poseAt(slip, [0, 1], 0.4).at[1] > 1);
  assert.ok(poseAt(slip, [0, 1], 0.95).at[0] < 0.1);
});

test("a fall or a jump is never seen crossing the board", () => {
  const fall = move({ to: [1, 9], fell: true });
  const jump = move({ landed: [1, 9], to: [1, 9], jumped: true });
  for (let progress = 0; progress <= 1; progress += 0.01) {
    for (const { at, scale } of [poseAt(fall, [1, 9], progress), poseAt(jump, [1, 9], progress)]) {
      assert.ok(at[1] <= 2 || at[1] >= 9 || scale === 0);
    }
  }
});

test("numbers can be read on every colour of every ramp", () => {
  const linear = (part: number) =>
    part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = ([r = 0, g = 0, b = 0]: number[]) =>
    0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  for (const { css, ink } of [LIGHT, DARK].flatMap(({ ramps }) => Object.values(ramps).flat())) {
    const ratio =
      luminance(css.match(/\d+/g)?.map(Number) ?? []) / (ink === DARK_INK ? 0.05 : 1.05);
    assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, css);
  }
});
