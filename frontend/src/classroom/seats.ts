/** The wall's seats, kept up to date by asking only for what has changed. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { readWall, type Seat, type WallChanges } from "../api/classroom";
import { type Range, robustRange, type Scale, scaleFor, union } from "../board/scale";
import { buildTerrain, type Terrain } from "../board/terrain";
import { handout } from "./handout";
import { poll } from "./polling";

const POLL_MS = 1000;

export interface Shown extends Seat {
  terrain?: Terrain;
  values?: Float32Array;
  arrows?: Uint8Array;
  range: Range | null;
}

/** Null until the first answer. A seat that has not changed stays the same object. */
export const seats = signal<Shown[] | null>(null);
export const wallError = signal<unknown>(null);
export const anyWorld = signal(false);

/** Values can be compared, and share their colours, only on one world. */
export const isOneWorld = computed(() => handout.value !== null && !anyWorld.value);

let terrains = new Map<string, Terrain>();
let lastScale: Scale | undefined;

export const sharedScale = computed(() => {
  const range = (seats.value ?? []).map((seat) => seat.range).reduce(union, null);
  lastScale = isOneWorld.value && range ? scaleFor("worth", range, lastScale) : undefined;
  return lastScale;
});

const collator = new Intl.Collator(undefined, { numeric: true });
export const byName = (a: { name: string }, b: { name: string }) =>
  collator.compare(a.name, b.name);

const bytesOf = (text: string) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));

function shown(seat: Seat): Shown {
  const board = seat.run?.board;
  const values = board ? new Float32Array(bytesOf(board.values).buffer) : undefined;
  const arrows = board?.arrows ? bytesOf(board.arrows) : undefined;
  const terrain = terrains.get(seat.run?.world ?? "");
  return { ...seat, terrain, values, arrows, range: robustRange(values ?? []) };
}

function take({ seats: changed, gone, worlds }: WallChanges) {
  if (seats.value && !changed.length && !gone.length) return;
  for (const [key, { world, tiles }] of Object.entries(worlds))
    terrains.set(key, buildTerrain(world, tiles));
  const all = new Map(seats.value?.map((seat) => [seat.id, seat]));
  for (const id of gone) all.delete(id);
  for (const seat of changed) all.set(seat.id, shown(seat));
  const next = [...all.values()].sort(byName);
  const inUse = new Set(next.map(({ run }) => run?.world));
  terrains = new Map([...terrains].filter(([key]) => inUse.has(key)));
  seats.value = next;
}

async function glance(any_world: boolean, isWanted: () => boolean) {
  const stamps = Object.fromEntries(seats.value?.map(({ id, stamp }) => [id, stamp]) ?? []);
  try {
    const changes = await readWall({ any_world, stamps, worlds: [...terrains.keys()] });
    if (!isWanted()) return;
    batch(() => {
      take(changes);
      wallError.value = null;
    });
  } catch (error) {
    if (isWanted()) wallError.value = error;
  }
}

/** Returns a function that stops following. */
export const followWall = () =>
  effect(() => {
    const isAny = !isOneWorld.value;
    let isWanted = true;
    const stop = untracked(() => poll(() => glance(isAny, () => isWanted), POLL_MS));
    return () => {
      isWanted = false;
      stop();
    };
  });
