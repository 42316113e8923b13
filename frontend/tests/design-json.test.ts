import assert from "node:assert/strict";
import { test } from "node:test";
import { lineAt, locate, syntaxFault, textOf } from "../src/design/model/json";
import { worldOf } from "../src/design/model/plan";
import { dice, plan } from "./design-examples";

const world = worldOf(
  plan(['S"\\', "🧊.G"], {
    name: '<b>"Лёд"</b>\n',
    legend: { '"': { wind: ["up", [0.5, 0.5]] }, "\\": {}, "🧊": { slip: 0.5 } },
    fences: [[0, 0, "down"]],
  }),
);
const text = textOf(world);
const lineOf = (at: number) => text.split("\n")[lineAt(text, at) - 1]?.trim();

test("the text is the world, a row a line", () => {
  assert.deepEqual(JSON.parse(text), world);
  assert.equal(lineOf(locate(text, ["grid", 1])), '"🧊.G"');
});

test("a path leads to its line, or as near as it can", () => {
  assert.equal(lineOf(locate(text, ["legend", "🧊", "slip"])), '"🧊": {"slip": 0.5}');
  assert.equal(lineOf(locate(text, ["legend", "\\", "to"])), '"\\\\": {},');
  assert.equal(locate(text, ["nowhere"]), 0);
});

test("a slip of syntax is named on its own line", () => {
  const slips: [string, number, RegExp][] = [
    ['{"grid": [\n"S",\n"G",\n]}', 3, /no comma/],
    ['{"grid": [\n"S"\n"G"]}', 2, /Expected , or \]/],
    ['{\n"grid": ["S],\n"slip": 0}', 2, /closing quote/],
    ["{\n\ngrid: []}", 3, /double quotes/],
    ["", 1, /Expected a value/],
    ["[".repeat(1e5), 1, /too deeply/],
  ];
  for (const [typed, line, message] of slips) {
    const fault = syntaxFault(typed);
    assert.match(fault?.message ?? "", message);
    assert.equal(lineAt(typed, fault?.at ?? 0), line);
  }
});

test("it finds a fault exactly when JSON.parse does", () => {
  const roll = dice(3);
  const marks = [...'{}[]",:\\-.0e \n', ""];
  for (let turn = 0; turn < 3000; turn++) {
    const at = roll(text.length);
    const spoiled = text.slice(0, at) + marks[roll(marks.length)] + text.slice(at + roll(2));
    (syntaxFault(spoiled) ? assert.throws : assert.doesNotThrow)(() => JSON.parse(spoiled));
  }
});
