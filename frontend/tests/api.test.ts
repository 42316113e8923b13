import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { signal } from "@preact/signals";
import { answered } from "../src/api/answered";
import { unpack } from "../src/api/packet";
import { messageOf, Refusal, refusalOf } from "../src/api/refusal";

test("a packet gives its header and its tables", () => {
  const tables = {
    values: { dtype: "float32", shape: [1, 2], offset: 0 },
    wrong: { dtype: "uint8", shape: [1, 2], offset: 8 },
  };
  const json = Buffer.from(JSON.stringify({ name: "γ", tables }));
  const header = Buffer.concat([json, Buffer.alloc(-json.length & 3, " ")]);
  const parts = [
    Uint32Array.of(header.length),
    header,
    Float32Array.of(1.5, Number.NaN),
    Uint8Array.of(0, 1),
  ];
  const bytes = Buffer.concat(
    parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength)),
  );

  const packet = unpack<{ name: string }>(Uint8Array.from(bytes).buffer);

  assert.equal(packet.name, "γ");
  assert.deepEqual(packet.tables, {
    values: Float32Array.of(1.5, Number.NaN),
    wrong: Uint8Array.of(0, 1),
  });
});

test("a refusal names the field at fault", () => {
  const detail = [{ loc: ["body", "params", "alpha"], msg: "Value error, too large" }];
  assert.equal(refusalOf(422, { detail }).message, "alpha: too large");
  assert.equal(refusalOf(429, { detail: "Too many runs." }).message, "Too many runs.");
  assert.match(refusalOf(502, "<html>").message, /502/);
});

test("a slow answer to an old question never replaces a newer one", async () => {
  const question = signal("old");
  const replies = new Map<string, (answer: string) => void>();
  const ask = (text: string) => new Promise<string>((reply) => replies.set(text, reply));
  const { last } = answered(() => question.value, ask);
  await sleep(5);
  question.value = "new";
  await sleep(5);

  replies.get("new")?.("new answer");
  replies.get("old")?.("old answer");
  await sleep(5);

  assert.deepEqual(last.value, { question: "new", answer: "new answer" });
});

test("a refused question reports why, until one is answered", async () => {
  const gamma = signal(2);
  const ask = async (value: number) =>
    value > 1 ? Promise.reject(new Refusal(422, "too large")) : value;
  const { error } = answered(() => gamma.value, ask);
  await sleep(5);
  assert.equal(messageOf(error.value), "too large");
  gamma.value = 1;
  await sleep(5);
  assert.equal(error.value, null);
});
