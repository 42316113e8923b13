/** Keeps an answer up with a question that may change faster than it can be answered. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Answered } from "../../api/answered";
import { hasStatus } from "../../api/refusal";

const RETRY_MS = 1500;

/**
 * One request is under way at most, so answers arrive in order. While `isPassing`, that request may
 * finish: if each change abandoned the last, a long drag would see no answer at all. Once the
 * question has settled, a request for any other is abandoned.
 */
export function following<Question, Answer>(
  currentQuestion: () => Question | null,
  isPassing: () => boolean,
  ask: (question: Question, abort: AbortSignal) => Promise<Answer>,
): Answered<Question, Answer> {
  const last = signal<{ question: Question; answer: Answer } | null>(null);
  const error = signal<unknown>(null);
  let underWay: AbortController | null = null;
  let asked: Question | null = null;

  async function request(question: Question) {
    const own = new AbortController();
    [underWay, asked] = [own, question];
    const outcome = await ask(question, own.signal).then(
      (answer) => ({ answer }),
      (failure: unknown) => ({ failure }),
    );
    if (own.signal.aborted) return;
    underWay = null;
    batch(() => {
      if ("answer" in outcome) last.value = { question, answer: outcome.answer };
      error.value = "failure" in outcome ? outcome.failure : null;
    });
    if (hasStatus(error.peek(), 0)) setTimeout(retry, RETRY_MS, question);
    catchUp();
  }

  function retry(question: Question) {
    if (question === asked && !underWay) request(question);
  }

  function catchUp() {
    const [question, mayWait] = [currentQuestion(), isPassing()];
    if (question === asked || (underWay && mayWait && question !== null)) return;
    underWay?.abort();
    [underWay, asked] = [null, null];
    if (question !== null) untracked(() => request(question));
  }

  effect(catchUp);
  return { last, error };
}
