import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { isPassing } from "./refusal";

export interface Answered<Question, Answer> {
  /** The latest answer with its question. It stays while a newer question is under way. */
  last: ReadonlySignal<{ question: Question; answer: Answer } | null>;
  /** Why the latest question has no answer. */
  error: ReadonlySignal<unknown>;
}

/** Long enough to skip most of a slider's drag, too short to notice. */
const SETTLE_MS = 50;
export const RETRY_MS = 1500;

/** Keeps an answer up to date with a question made of signals. A stale answer never wins. */
export function answered<Question, Answer>(
  currentQuestion: () => Question | null,
  ask: (question: Question, abort: AbortSignal) => Promise<Answer>,
): Answered<Question, Answer> {
  const last = signal<{ question: Question; answer: Answer } | null>(null);
  const error = signal<unknown>(null);

  effect(() => {
    const question = currentQuestion();
    if (question === null) return;
    const superseded = new AbortController();
    const attempt = async () => {
      try {
        const answer = await ask(question, superseded.signal);
        if (superseded.signal.aborted) return;
        last.value = { question, answer };
        error.value = null;
      } catch (failure) {
        if (superseded.signal.aborted) return;
        error.value = failure;
        if (isPassing(failure)) timer = setTimeout(attempt, RETRY_MS);
      }
    };
    let timer = setTimeout(attempt, last.peek() ? SETTLE_MS : 0);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  });
  return { last, error };
}
