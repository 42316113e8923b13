import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cellAt,
  centreOf,
  FITTED,
  inSight,
  panned,
  revealing,
  viewportOf,
  zoomed,
} from "../src/board/camera";

const WIDE = { rows: 4, cols: 12, width: 600, height: 400, ratio: 1 };
const HUGE = { rows: 1024, cols: 1024, width: 700, height: 500, ratio: 2 };

test("a point finds its row and column in a world that is not square", () => {
  const view = viewportOf(WIDE, FITTED);
  assert.deepEqual(cellAt(view, [599, 101]), [0, 11]);
  assert.deepEqual(cellAt(view, centreOf(view, [3, 1])), [3, 1]);
  assert.equal(cellAt(view, [300, 99]), null);
});

test("cells fall on whole device pixels", () => {
  const { size, left, top } = viewportOf({ ...WIDE, width: 611, ratio: 1.5 }, FITTED);
  for (const length of [size, left, top])
    assert.ok(Math.abs(length * 1.5 - Math.round(length * 1.5)) < 1e-9);
});

test("zooming keeps the cell under the pointer", () => {
  const near = zoomed(HUGE, FITTED, 20, [350, 250]);
  const nearer = zoomed(HUGE, near, 3, [120, 400]);
  assert.deepEqual(
    cellAt(viewportOf(HUGE, nearer), [120, 400]),
    cellAt(viewportOf(HUGE, near), [120, 400]),
  );
  const { row, endRow } = inSight(viewportOf(HUGE, nearer));
  assert.ok(endRow - row < 20);
});

test("the world cannot be dragged out of sight or shrunk", () => {
  const dragged = panned(HUGE, { ...FITTED, zoom: 8 }, [1e6, 1e6]);
  const { left, top } = viewportOf(HUGE, dragged);
  assert.deepEqual([left, top], [0, 0]);
  assert.deepEqual(viewportOf(HUGE, zoomed(HUGE, dragged, 0, [0, 0])), viewportOf(HUGE, FITTED));
});

test("revealing a far cell brings it into sight", () => {
  const sight = inSight(viewportOf(HUGE, revealing(HUGE, { ...FITTED, zoom: 50 }, [1000, 3])));
  assert.ok(sight.row <= 1000 && sight.endRow > 1000 && sight.col <= 3);
});
