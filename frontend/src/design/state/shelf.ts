/**
 * Keeps large values through a reload, in IndexedDB: a big world outgrows local storage.
 * Each tab has a shelf of its own, and a new tab begins with what was shelved last.
 */
import { signal } from "@preact/signals";
import { stored } from "../../shell/stored";

const STORE = "shelves";
const MOST_TABS = 12;

const tab = stored("tab", Math.random(), "sessionStorage").peek();

/** True once the browser has refused to keep something. */
export const isForgetful = signal(false);

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("gridlab");
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE).createIndex("age", ["name", "time"]);
  };
  return settled(request);
}

const database = open();

function refused(): undefined {
  isForgetful.value = true;
}

async function latest(name: string) {
  const store = (await database).transaction(STORE, "readwrite").objectStore(STORE);
  const ofName = IDBKeyRange.bound([name, 0], [name, Number.POSITIVE_INFINITY]);
  const keys = await settled(store.index("age").getAllKeys(ofName));
  const record =
    (await settled(store.get([name, tab]))) ?? (await settled(store.get(keys.at(-1) ?? 0)));
  for (const key of keys.slice(0, -MOST_TABS)) store.delete(key);
  return record?.value;
}

export const recall = <Value>(name: string): Promise<Value | undefined> =>
  latest(name).catch(refused);

export function keep(name: string, value: unknown) {
  database
    .then((opened) => {
      const transaction = opened.transaction(STORE, "readwrite");
      transaction.objectStore(STORE).put({ name, time: Date.now(), value }, [name, tab]);
      transaction.onabort = refused;
      // Without waiting to hear back, so that a reload straight afterwards finds it.
      transaction.commit();
    })
    .catch(refused);
}
