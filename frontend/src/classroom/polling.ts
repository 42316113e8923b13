/** Asks again a while after each answer, and only while the tab is in sight. Returns a stop. */
export function poll(ask: () => Promise<unknown>, restMs: number): () => void {
  const stopping = new AbortController();
  let timer: number | undefined;
  let isAsking = false;
  async function turn() {
    clearTimeout(timer);
    if (isAsking || document.hidden || stopping.signal.aborted) return;
    isAsking = true;
    await ask().catch(() => {});
    isAsking = false;
    timer = window.setTimeout(turn, restMs);
  }
  document.addEventListener("visibilitychange", turn, { signal: stopping.signal });
  turn();
  return () => stopping.abort();
}
