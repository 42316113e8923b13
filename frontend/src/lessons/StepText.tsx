/** A step's words and its question, for the panel and for the projector. */
import { Icon } from "../controls/Icon";
import { Matrix } from "./Matrix";
import { isPlaying, pick, picked, showsOutcome, step } from "./state";

/** The server made this HTML from Markdown, with every tag of the author's escaped. */
export function Prose({ html }: { html: string }) {
  return html ? <div class="prose" dir="auto" dangerouslySetInnerHTML={{ __html: html }} /> : null;
}

export function Question() {
  const [predict, isTold] = [step.value?.predict, showsOutcome.value];
  if (!predict) return null;
  return (
    <fieldset class="prediction" disabled={isTold || isPlaying.value}>
      <legend dir="auto">{predict.question}</legend>
      {predict.options.map((option) => {
        const isRight = isTold && option === predict.answer;
        return (
          <button
            key={option}
            type="button"
            class={isRight ? "option right" : isTold ? "option wrong" : "option"}
            aria-pressed={option === picked.value}
            onClick={() => pick(option)}
          >
            <span dir="auto">{option}</span>
            {isRight ? (
              <Icon name="check" />
            ) : (
              isTold && option === picked.value && <Icon name="close" />
            )}
          </button>
        );
      })}
    </fieldset>
  );
}

export function verdict(): string {
  const answer = step.value?.predict?.answer;
  if (!answer) return "";
  if (picked.value === answer) return "You predicted it.";
  return `${picked.value === null ? "The" : "Not this time. The"} answer: ${answer}`;
}

export function Outcome() {
  const now = step.value;
  if (!now || !showsOutcome.value || !(now.notice || now.predict)) return null;
  return (
    <div class="lesson-outcome">
      {now.predict && <p class="lesson-verdict">{verdict()}</p>}
      <Prose html={now.notice} />
    </div>
  );
}

export function Opening() {
  return (
    <>
      <Prose html={step.value?.text ?? ""} />
      {step.value?.matrix && <Matrix />}
    </>
  );
}
