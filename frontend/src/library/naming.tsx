/** The one dialog that asks for a name. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { Button, Trouble } from "../shell/parts";
import { useTask } from "../shell/useTask";

export const LONGEST_NAME = 200;

interface Question {
  title: string;
  name: string;
  help?: string;
  longest?: number;
  /** The name may be left empty. */
  optional?: boolean;
  /** If this fails, the dialog stays open and says why. */
  accept(name: string): Promise<unknown>;
}

const question = signal<Question | null>(null);

export function askName(asked: Question | null) {
  question.value = asked;
}

const close = () => askName(null);

function NameForm({ name, help, longest = LONGEST_NAME, optional, accept }: Question) {
  const input = useRef<HTMLInputElement>(null);
  const { busy, error, run } = useTask();
  useLayoutEffect(() => input.current?.select(), []);
  function submit(event: Event) {
    event.preventDefault();
    run(() => accept(input.current?.value.trim() ?? "").then(close));
  }
  return (
    <form class="sheet" onSubmit={submit}>
      <input
        ref={input}
        type="text"
        class="text-box"
        aria-label="Name"
        dir="auto"
        defaultValue={name}
        maxLength={longest}
        required={!optional}
        autofocus
      />
      {help && <p class="about">{help}</p>}
      <Trouble error={error.value} />
      <div class="sheet-actions">
        <Button onClick={close}>Cancel</Button>
        <Button primary type="submit" aria-busy={busy.value}>
          Save
        </Button>
      </div>
    </form>
  );
}

export function NameDialog() {
  const asked = question.value;
  return (
    <Dialog title={asked?.title ?? "Name"} open={asked !== null} onClose={close}>
      {asked && <NameForm {...asked} />}
    </Dialog>
  );
}
