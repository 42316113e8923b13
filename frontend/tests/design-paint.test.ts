import assert from "node:assert/strict";
import { test } from "node:test";
import type { Cell } from "../src/api/types";
import { BRUSHES, TOOLS } from "../src/design/catalog";
import { brushFor, sampleOf } from "../src/design/model/brushes";
import { DEFAULT_KINDS, type Entry, entryOf, isGround } from "../src/design/model/legend";
import { entryAt } from "../src/design/model/paint";
import { withDeeperPits } from "../src/design/model/pits";
import { type Plan, tally, worldOf } from "../src/design/model/plan";
import { walk } from "../src/design/model/shapes";
import { resized, rotated } from "../src/design/model/transform";
import { dice, dragThrough, draw, gridOf, kit, plan } from "./design-examples";

const open = (rows: number, cols: number) => plan(new Array(rows).fill(".".repeat(cols)));
const wall = kit("wall");
const eraser = kit("wall", {}, { tool: "eraser", erases: true });
const fencesOf = (of: Plan) => worldOf(of).fences?.map((fence) => fence.join(" "));

test("a world comes back as it went in, whatever its symbols", () => {
  const legend = { "🧊": { slip: 0.5 }, 壁: { kind: "wall" as const }, "1": { reward: 2 } };
  const world = worldOf(plan(["S🧊壁", "1.G"], { legend, fences: [[0, 1, "down"]], gamma: 0.5 }));
  assert.deepEqual(world.grid, ["S🧊壁", "1.G"]);
  assert.deepEqual([world.legend, world.fences, world.gamma], [legend, [[0, 1, "down"]], 0.5]);
  assert.deepEqual(gridOf(draw(plan(world.grid, world), kit("ice"), [1, 1])), ["S🧊壁", "1🧊G"]);
});

test("a fast drag leaves no gap, not even a diagonal one", () => {
  for (const to of [
    [7, 3],
    [-2, 9],
    [0, -5],
    [-6, -6],
  ] as Cell[]) {
    const cells = walk([0, 0], to);
    assert.deepEqual(cells.at(-1), to);
    assert.equal(cells.length, Math.abs(to[0]) + Math.abs(to[1]) + 1);
  }
  assert.deepEqual(gridOf(draw(open(2, 6), wall, [0, 0], [1, 5])), ["###...", "..####"]);
});

test("a stroke that leaves the grid does not wrap round", () => {
  const wide = kit("wall", {}, { width: 3 });
  assert.deepEqual(gridOf(draw(open(4, 5), wide, [0, 3], [0, 9])), [
    "..###",
    "..###",
    ".....",
    ".....",
  ]);
});

test("a line and a rectangle depend only on where they end", () => {
  const line = draw(open(3, 4), kit("wall", {}, { tool: "line" }), [0, 0], [2, 2], [0, 3]);
  assert.deepEqual(gridOf(line), ["####", "....", "...."]);
  const box = (solid: boolean) => kit("wall", {}, { tool: "rectangle", solid });
  assert.deepEqual(gridOf(draw(open(3, 4), box(false), [2, 2], [0, 0])), ["###.", "#.#.", "###."]);
  assert.deepEqual(gridOf(draw(open(3, 4), box(true), [2, 2], [1, 0])), ["....", "###.", "###."]);
});

test("a fill stops at other tiles and at fences", () => {
  const base = plan([".#..", "#..."], {
    fences: [
      [0, 2, "right"],
      [1, 2, "right"],
    ],
  });
  const filled = draw(base, kit("pit", {}, { tool: "fill" }), [1, 1]);
  assert.deepEqual(gridOf(filled), [".#H.", "#HH."]);
});

test("a stroke that changes nothing gives the same plan", () => {
  const base = plan(["##."]);
  assert.equal(draw(base, wall, [0, 0], [0, 1]), base);
  assert.equal(draw(base, kit("ice"), [0, 0]), base);
});

test("symbols are shared by like tiles, and dropped with their last cell", () => {
  const icy = draw(
    draw(plan(["...."], { legend: { x: { reward: 3 } } }), kit("ice"), [0, 0]),
    kit("ice"),
    [0, 2],
  );
  assert.deepEqual(gridOf(icy), ["~.~."]);
  assert.deepEqual(icy.legend, { x: { reward: 3 }, "~": { slip: 0.5 } });
  assert.deepEqual(draw(icy, eraser, [0, 0], [0, 3]).legend, { x: { reward: 3 } });
});

test("the only goal keeps its letter when its reward changes", () => {
  const richer = draw(plan(["S.G"]), kit("goal", { reward: 20 }), [0, 2]);
  assert.deepEqual([gridOf(richer), richer.legend], [["S.G"], { G: { reward: 20 } }]);
  const both = draw(richer, kit("goal"), [0, 1]);
  assert.deepEqual([gridOf(both), both.legend.g], [["SgG"], { kind: "goal" }]);
  assert.deepEqual(draw(richer, kit("goal"), [0, 2]).legend, {});
});

test("traits add up on ground, and pass over what they do not suit", () => {
  let world = plan([".S#G"]);
  const brushes = [kit("ice"), kit("wind", { strength: 2, chance: 0.7 }), kit("mirror")];
  for (const each of [...brushes, kit("reward", { reward: 3, noise: 1 })]) {
    world = draw(world, each, [0, 0], [0, 3]);
  }
  const pay = { reward: 3, reward_std: 1 };
  const traits = { ...pay, slip: 0.5, mirrored: true, wind: ["up", [0.3, 0, 0.7]] };
  assert.deepEqual(
    [0, 1, 2, 3].map((col) => entryAt(world, [0, col])),
    [
      { kind: "floor", ...traits },
      { kind: "start", ...traits },
      { kind: "wall" },
      { kind: "goal", ...pay },
    ],
  );
});

test("a dragged start leaves its ground, and what it passes over, as they were", () => {
  const base = draw(plan(["S#.G"]), kit("ice"), [0, 0]);
  const moved = draw(base, wall, [0, 0], [0, 1], [0, 2], [0, 3]);
  assert.deepEqual(gridOf(moved), ["~#SG"]);
  assert.deepEqual(moved.legend, { "~": { slip: 0.5 } });
});

test("a portal comes with its exit, and goes with it", () => {
  const linked = draw(plan(["..#."]), kit("portal", { reward: 5 }), [0, 0], [0, 2]);
  assert.deepEqual(gridOf(linked), ["P.1."]);
  assert.deepEqual(linked.legend.P, { kind: "portal", reward: 5, to: "1" });
  assert.deepEqual(gridOf(draw(linked, kit("floor"), [0, 1])), ["P.1."]);
  assert.deepEqual(draw(linked, kit("ice"), [0, 2]).legend["1"], { slip: 0.5 });
  assert.deepEqual(gridOf(draw(linked, kit("wall", {}, { tool: "move" }), [0, 2], [0, 3])), [
    "P..1",
  ]);
  assert.deepEqual(gridOf(draw(linked, wall, [0, 2])), ["..#."]);
  assert.deepEqual(worldOf(draw(linked, eraser, [0, 0])), worldOf(plan(["...."])));
});

test("fences follow the lines between cells, and a tap toggles one", () => {
  const fenced = dragThrough(open(3, 3), kit("fence"), [0.1, 1.1], [2.1, 0.9], [1.9, 3]);
  assert.deepEqual(fencesOf(fenced), ["0 0 right", "1 0 right", "1 1 down", "1 2 down"]);
  assert.equal(fencesOf(dragThrough(fenced, kit("fence"), [0.5, 0.9]))?.[0], "1 0 right");
  assert.deepEqual(fencesOf(draw(fenced, eraser, [1, 0], [1, 1], [2, 1])), [
    "0 0 right",
    "1 2 down",
  ]);
  assert.deepEqual(fencesOf(dragThrough(open(3, 3), kit("fence"), [0.05, 1.5])), []);
});

test("keys fence one side of each cell, and a rectangle fences its outline", () => {
  const byKeys = kit("fence", { direction: "up" }, { byKeys: true });
  assert.deepEqual(fencesOf(draw(open(2, 3), byKeys, [1, 0], [1, 1])), ["0 0 down", "0 1 down"]);
  const pen = draw(open(2, 3), kit("fence", {}, { tool: "rectangle" }), [1, 1], [1, 2]);
  assert.deepEqual(fencesOf(pen), ["0 1 down", "0 2 down", "1 0 right"]);
});

test("the picker's brush paints the tile that it took", () => {
  const tiles: [Entry, string][] = [
    [{ kind: "goal", reward: 3, reward_std: 2 }, "goal"],
    [{ kind: "floor", wind: ["left", [0.25, 0, 0.75]] }, "wind"],
    [{ kind: "key", color: "teal" }, "key"],
    [{ kind: "floor", slip: 0.2, mirrored: true }, "copy"],
  ];
  for (const [tile, id] of tiles) {
    assert.deepEqual([brushFor(tile).id, sampleOf(brushFor(tile))], [id, tile]);
  }
});

test("no run of edits makes an invalid world or leaves an unused symbol", () => {
  const roll = dice(7);
  const any = <Item>(items: Item[]) => items[roll(items.length)] as Item;
  const cell = (): Cell => [roll(8) - 1, roll(8) - 1];
  let now = plan(["SP...", "....G"], { legend: { P: { kind: "portal", to: "S" } } });
  let portalsSeen = 0;
  for (let turn = 0; turn < 4000; turn++) {
    const tool = any(TOOLS).id;
    const settings = { reward: roll(3), copied: entryAt(now, [0, 0]) };
    const held = kit(roll(4) ? any(BRUSHES).id : "portal", settings, {
      tool,
      erases: tool === "eraser",
    });
    if (turn % 40) now = draw(now, held, ...Array.from({ length: 1 + roll(3) }, cell));
    else now = rotated(resized(now, { rows: 3 + roll(4), cols: 3 + roll(4) }));
    const cells = [...gridOf(now).join("")];
    assert.deepEqual(now.counts, tally(now.codes, now.symbols));
    assert.ok(cells.every((symbol) => symbol in now.legend || symbol in DEFAULT_KINDS));
    for (const [symbol, { kind, to }] of Object.entries(now.legend)) {
      assert.ok(cells.includes(symbol), `${symbol} is unused at turn ${turn}`);
      assert.equal(kind === "portal", to !== undefined);
      if (!to) continue;
      assert.equal(cells.filter((each) => each === to).length, 1);
      assert.ok(isGround(entryOf(now.legend, to)));
      portalsSeen++;
    }
  }
  assert.ok(portalsSeen > 200, `only ${portalsSeen} portals were checked`);
});

test("deepening pits changes every pit, and nothing else", () => {
  const legend = {
    x: { kind: "pit" as const, reward: -30 },
    o: { kind: "pit" as const, reward: 0 },
  };
  const deeper = withDeeperPits(plan(["SHxoCG"], { legend })).legend;
  const rewards = Object.entries(deeper).map(([symbol, { reward }]) => [symbol, reward]);
  assert.deepEqual(Object.fromEntries(rewards), { H: -100, x: -300, o: -100 });
});
