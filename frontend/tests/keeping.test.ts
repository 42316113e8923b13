import assert from "node:assert/strict";
import { test } from "node:test";
import { legOf } from "../src/board/links";
import { buildTerrain } from "../src/board/terrain";
import { fileStem } from "../src/files/download";
import { packPayload, payloadIn, unpackPayload } from "../src/share/link";
import { fragmentOf, moved, placeOf } from "../src/shell/place";
import { ago } from "../src/text/time";
import { tile } from "./examples";

test("an address says the view, the shelf and the run", () => {
  for (const fragment of ["", "#run=a%26b", "#design", "#library", "#library=runs&run=7"]) {
    assert.equal(fragmentOf(placeOf(fragment)), fragment);
  }
  assert.equal(placeOf("#nonsense").view, "train");
});

test("Present's address names a lesson only if it was entered from there", () => {
  const lesson = placeOf("#lessons=dyna&step=3");
  const presented = fragmentOf(moved(lesson, { view: "present" }));
  assert.equal(presented, "#present=dyna&step=3");
  assert.equal(fragmentOf(moved(placeOf(presented), { view: "lessons" })), "#lessons=dyna&step=3");
  assert.equal(
    fragmentOf(moved(moved(lesson, { view: "train" }), { view: "present" })),
    "#present",
  );
});

test("a link gives back what was put in, even once mail has wrapped it", async () => {
  const contents = { world: { name: "迷路 😀", grid: ["S.G"] }, seed: 4 };
  const payload = (await packPayload(contents)) ?? "";
  const wrapped = ` <http://there/#share=${payload.slice(0, 20)}\r\n${payload.slice(20)}>`;
  assert.deepEqual(await unpackPayload(payloadIn(wrapped) ?? ""), contents);
});

test("a maze that mentions a link is not one", () => {
  assert.equal(payloadIn('{"description":"#share=abc"}'), null);
  assert.equal(payloadIn("S.#\n..G"), null);
});

test("a link that was cut short anywhere is called damaged", async () => {
  const payload = (await packPayload({ world: { grid: ["S.G"] } })) ?? "";
  for (let length = 0; length < payload.length; length++) {
    await assert.rejects(unpackPayload(payload.slice(0, length)), /damaged/);
  }
});

test("no link is made that could not be opened", async () => {
  assert.equal(await packPayload({ world: " ".repeat(9e6) }), null);
});

test("a file's name keeps letters of any script, and nothing else", () => {
  assert.equal(fileStem('../=Ωμέγα: "1"'), "ωμέγα-1");
  assert.equal(fileStem("***"), "world");
});

test("times are told roughly", () => {
  const then = "2026-01-01T00:00:00Z";
  const after = (seconds: number) => ago(then, Date.parse(then) + seconds * 1000);
  assert.deepEqual([-5, 59, 7300].map(after), ["just now", "just now", "2 hours ago"]);
});

test("each key layer shows its own leg of the path", () => {
  const key = (color: string) => tile({ kind: "key", color });
  const terrain = buildTerrain({ grid: [".r.b."] }, { ".": tile(), r: key("red"), b: key("blue") });
  const path = [0, 1, 2, 3, 4].map((col): [number, number] => [0, col]);
  const columns = (held: number) => legOf({ terrain, path, held }).map(([, col]) => col);
  assert.deepEqual(terrain.keyColors, ["blue", "red"]);
  assert.deepEqual([0, 1, 2, 3].map(columns), [[0, 1], [], [1, 2, 3], [3, 4]]);
});
