import { effect, signal } from "@preact/signals";
import { type Answered, RETRY_MS } from "./answered";
import { isPassing } from "./refusal";

/**
 * As `answered`, for a question that changes faster than it can be answered. A request under way
 * is never given up, so answers keep coming; the newest question is asked next.
 */
export function followed<Question, Answer>(
  currentQuestion: () => Question | null,
  ask: (question: Question) => Promise<Answer>,
): Answered<Question, Answer> {
  const last = signal<{ question: Question; answer: Answer } | null>(null);
  const error = signal<unknown>(null);
  let wanted: Question | null = null;
  let isAsking = false;

  async function catchUp() {
    let settled: Question | null = null;
    while (wanted !== null && wanted !== settled) {
      const question: Question = wanted;
      try {
        last.value = { question, answer: await ask(question) };
        error.value = null;
      } catch (failure) {
        if (question === wanted) error.value = failure;
        if (isPassing(failure)) {
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
          continue;
        }
      }
      settled = question;
    }
    isAsking = false;
  }

  effect(() => {
    wanted = currentQuestion();
    if (wanted === null) error.value = null;
    if (isAsking) return;
    isAsking = true;
    queueMicrotask(catchUp);
  });
  return { last, error };
}
