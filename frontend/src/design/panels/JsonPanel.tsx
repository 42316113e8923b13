/** The world as text, with the line of any fault marked. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { lineAt } from "../model/json";
import { discard, fault, hasTyped, insist, isOvertaken, text, type } from "../state/text";
import { LinkButton, Warning } from "./Warning";

/** In characters. A browser takes seconds to lay out more. */
const LONGEST_TEXT = 1.5e6;
/** In CSS pixels. */
const LINE_HEIGHT = 18;
const LINES_ABOVE = 4;

function Status({ line, onShow }: { line: number; onShow(): void }) {
  const revert = <LinkButton onClick={discard}>Discard my text</LinkButton>;
  if (isOvertaken.value) {
    return (
      <Warning>
        The world has changed since you typed this.{" "}
        <LinkButton onClick={insist}>Use my text</LinkButton> {revert}
      </Warning>
    );
  }
  if (!fault.value) return <p class="help">The board follows as you type.</p>;
  return (
    <Warning>
      <LinkButton onClick={onShow}>Line {line}</LinkButton>: {fault.value.message}. The board shows
      the last valid world. {revert}
    </Warning>
  );
}

export function JsonPanel() {
  const area = useRef<HTMLTextAreaElement>(null);
  const scrolled = useSignal(0);
  if (text.value.length > LONGEST_TEXT && !hasTyped.value) {
    return <p class="about">This world is too long to edit as text here. Export it as JSON.</p>;
  }
  const at = fault.value?.at ?? 0;
  const line = lineAt(text.value, at);
  function showFault() {
    area.current?.setSelectionRange(at, at);
    area.current?.focus();
    area.current?.scrollTo({ top: (line - LINES_ABOVE) * LINE_HEIGHT });
  }
  return (
    <section class="panel json-panel">
      <div class="json-text" style={{ lineHeight: `${LINE_HEIGHT}px` }}>
        {fault.value && (
          <mark style={{ translate: `0 ${(line - 1) * LINE_HEIGHT - scrolled.value}px` }} />
        )}
        <textarea
          ref={area}
          aria-label="The world as JSON"
          aria-invalid={fault.value !== null}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={text.value}
          onInput={(event) => type(event.currentTarget.value)}
          onScroll={(event) => (scrolled.value = event.currentTarget.scrollTop)}
        />
      </div>
      <div role="status">
        <Status line={line} onShow={showFault} />
      </div>
    </section>
  );
}
