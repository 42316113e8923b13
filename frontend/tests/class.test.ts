import assert from "node:assert/strict";
import { test } from "node:test";
import { splitToken } from "../src/api/token";
import { fit, frameOf, GAP } from "../src/classroom/fitting";

test("a token leaves the rest of the fragment letter for letter", () => {
  assert.deepEqual(splitToken("#token=ab"), { token: "ab", rest: "" });
  assert.deepEqual(splitToken("#follow&token=ab&x=a%20b"), {
    token: "ab",
    rest: "#follow&x=a%20b",
  });
  assert.deepEqual(splitToken("#run=token=1"), { token: null, rest: "#run=token=1" });
});

test("a laptop's wall holds from one student to a hundred without scrolling", () => {
  const room = { width: 1330, height: 666 };
  for (const count of [1, 5, 30, 100]) {
    const { columns, tile, board } = fit(count, room, 2 / 3);
    assert.ok(columns * (tile + GAP) - GAP <= room.width);
    assert.ok(
      Math.ceil(count / columns) * (board.height + frameOf(tile) + GAP) - GAP <= room.height,
    );
  }
});

test("a phone's wall scrolls rather than shrink past reading", () => {
  assert.ok(fit(100, { width: 360, height: 500 }, 1).board.height >= 90);
});
