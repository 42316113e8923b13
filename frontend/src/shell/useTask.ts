import { useSignal } from "@preact/signals";

/** Runs what a button asks for, one thing at a time, and keeps why it failed. */
export function useTask() {
  const busy = useSignal(false);
  const error = useSignal<unknown>(null);
  async function run(task: () => Promise<unknown>) {
    if (busy.value) return;
    busy.value = true;
    error.value = null;
    try {
      await task();
    } catch (failure) {
      error.value = failure;
    }
    busy.value = false;
  }
  return { busy, error, run };
}
