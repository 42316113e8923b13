import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { followed } from "../src/api/followed";
import type { Row, SeedSummary } from "../src/api/studies";
import type { Algorithm, Param } from "../src/api/types";
import { draftOf, FIRST_DRAFT, requestOf } from "../src/compare/model/draft";
import { leader, MEASURES, ranked } from "../src/compare/model/measures";
import {
  placesOf,
  suggestedValues,
  sweepables,
  valuesIn,
  valuesText,
} from "../src/compare/model/sweeps";
import { fragmentOf, placeOf } from "../src/shell/place";

test("a form survives the way through a request", () => {
  const draft = { ...FIRST_DRAFT, world: { grid: ["SG"] }, seeds: 7, seed: 3 };
  const request = requestOf(draft, "sweep");
  assert.ok(request);
  assert.deepEqual(draftOf(request, { ...FIRST_DRAFT, over: [] }), draft);
  assert.deepEqual(requestOf(draft, "study")?.over, {});
});

test("the address names a study only in Compare", () => {
  const place = placeOf("#compare=abc&run=r");
  assert.equal(fragmentOf(place), "#compare=abc&run=r");
  assert.equal(
    fragmentOf({ ...place, view: "library", shelf: "studies" }),
    "#library=studies&run=r",
  );
});

test("swept values are read as people type them", () => {
  assert.deepEqual(valuesIn(".1, 0.25 −1;2e-3"), [0.1, 0.25, -1, 0.002]);
  for (const values of [["ucb", "boltzmann"], [true, false], [[16], [64, 64]], []])
    assert.deepEqual(valuesIn(valuesText(values)), values);
});

test("values that double stand evenly apart", () => {
  assert.deepEqual(placesOf([8, 1, 2, 4]), [3, 0, 1, 2]);
  assert.deepEqual(placesOf([0.1, 0.2, 0.4]), [0.1, 0.2, 0.4]);
});

const param = (name: string, more = {}) => ({ name, type: "number", ...more }) as Param;

test("suggested values are legal and distinct", () => {
  const batch = param("batch_size", { type: "integer", minimum: 1, maximum: 4 });
  assert.deepEqual(suggestedValues(batch, 2), [1, 2, 4]);
});

test("only what every algorithm heeds can be swept", () => {
  const idle = param("temperature", { only_with: { exploration: ["boltzmann"] } });
  const methods = [
    [param("alpha"), param("n"), idle],
    [param("alpha"), idle],
  ].map((params) => ({
    method: { params } as Algorithm,
    params: { exploration: "ucb" },
  }));
  const names = sweepables(methods).map(({ name }) => name);
  assert.deepEqual(names, ["alpha", "world.slip", "world.step_reward", "world.gamma"]);
});

test("seeds that failed or never end rank last, and less regret is better", () => {
  const seeds = [
    { status: "finished", policy_value: -13, regret: 9 },
    { status: "finished", policy_value: null, regret: 1 },
    { status: "unfinished" },
    { status: "failed", policy_value: 0, regret: 0 },
    { status: "finished", policy_value: -17, regret: 5 },
  ].map((each, seed) => ({ ...each, seed }) as SeedSummary);
  assert.deepEqual(
    ranked(seeds, "policy_value").map(({ seed }) => seed),
    [3, 1, 4, 0],
  );
  assert.deepEqual(
    ranked(seeds, "regret").map(({ seed }) => seed),
    [3, 0, 4, 1],
  );
});

test("a sweep opens on a leader, whether the table marks several or none", () => {
  const armOf = (...standings: (string | null)[]) => {
    const regrets = [null, 5, 2, 9].map((value, at) => ({
      value,
      standing: standings[at] ?? null,
    }));
    return leader(
      regrets.map((regret, arm) => ({ arm, regret }) as Row),
      "regret",
    )?.arm;
  };
  assert.equal(armOf(), 2);
  assert.equal(armOf(null, "best", "worse", "best"), 1);
  assert.equal(armOf(null, "within_noise", "within_noise", "worse"), 2);
});

test("large measures are all written alike", () => {
  for (const id of ["mean_return", "policy_value", "regret"] as const)
    assert.deepEqual([-71608, -112000].map(MEASURES[id].format), ["−71,608", "−112,000"]);
});

test("a question that keeps changing is still answered, and its last form last", async () => {
  const question = signal(1);
  const asked: number[] = [];
  const { last } = followed(
    () => question.value,
    async (number) => {
      asked.push(number);
      await Promise.resolve();
      if (number === 1) for (const next of [2, 3]) question.value = next;
      return number * 10;
    },
  );
  await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual(asked, [1, 3]);
  assert.equal(last.value?.answer, 30);
});
