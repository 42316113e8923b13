import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { signal } from "@preact/signals";
import { following } from "../src/design/state/following";

function follower() {
  const [question, isPassing] = [signal<number | null>(1), signal(true)];
  const asked: { question: number; abort: AbortSignal; reply(): void; refuse(): void }[] = [];
  const answers = following(
    () => question.value,
    () => isPassing.value,
    (question, abort) =>
      new Promise<number>((resolve, reject) => {
        const refuse = () => reject(new Error("no"));
        asked.push({ question, abort, reply: () => resolve(-question), refuse });
      }),
  );
  return { question, isPassing, asked, ...answers };
}

test("in a drag the request under way finishes, and the newest question goes next", async () => {
  const { question, asked, last } = follower();
  for (const next of [2, 3, 4]) question.value = next;
  asked[0]?.reply();
  await settle();
  assert.deepEqual(last.value, { question: 1, answer: -1 });
  assert.deepEqual(
    asked.map((each) => each.question),
    [1, 4],
  );
});

test("a settled question abandons an older one, whose answer then counts for nothing", async () => {
  const { question, isPassing, asked, last } = follower();
  question.value = 2;
  isPassing.value = false;
  assert.deepEqual(
    asked.map(({ abort }) => abort.aborted),
    [true, false],
  );
  asked[1]?.reply();
  await settle();
  asked[0]?.reply();
  await settle();
  assert.deepEqual(last.value, { question: 2, answer: -2 });
});

test("lifting the pointer does not ask the same question again", () => {
  const { isPassing, asked } = follower();
  isPassing.value = false;
  assert.deepEqual(
    asked.map(({ abort }) => abort.aborted),
    [false],
  );
});

test("a refusal lasts until the next answer", async () => {
  const { question, asked, error } = follower();
  asked[0]?.refuse();
  await settle();
  assert.ok(error.value);
  question.value = 2;
  asked[1]?.reply();
  await settle();
  assert.equal(error.value, null);
});
