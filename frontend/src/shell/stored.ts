import { effect, type Signal, signal } from "@preact/signals";

type Store = "localStorage" | "sessionStorage";

/** A browser may refuse storage; the page then merely forgets. */
export function ifAllowed<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A signal that survives a reload. */
export function stored<T>(name: string, initial: T, store: Store = "localStorage"): Signal<T> {
  const key = `gridlab.${name}`;
  const kept = signal<T>(ifAllowed(() => JSON.parse(window[store].getItem(key) ?? "")) ?? initial);
  effect(() => {
    const json = JSON.stringify(kept.value);
    // What does not fit must not leave an older value to come back in its place.
    ifAllowed(() => window[store].removeItem(key));
    ifAllowed(() => window[store].setItem(key, json));
  });
  return kept;
}
