import { useState } from "preact/hooks";
import { Button, Trouble } from "../shell/parts";
import { useTask } from "../shell/useTask";

interface Props {
  label: string;
  /** Tells it from others with the same label. */
  name?: string;
  /** What cannot be taken back. */
  warning: string;
  act(): Promise<unknown>;
}

/** A button that says what will follow, and asks again. */
export function Confirmed({ label, name, warning, act }: Props) {
  const [isAsking, setAsking] = useState(false);
  const { busy, error, run } = useTask();
  const confirm = () => run(() => act().then(() => setAsking(false)));
  // The first button stays the same element throughout, and so keeps the focus.
  return (
    <div class={isAsking ? "confirmed asking" : "confirmed"}>
      <p role="status">{isAsking && warning}</p>
      <Button aria-label={isAsking ? undefined : name} onClick={() => setAsking(!isAsking)}>
        {isAsking ? "Cancel" : label}
      </Button>
      {isAsking && (
        <Button primary aria-busy={busy.value} onClick={confirm}>
          {label}
        </Button>
      )}
      {isAsking && <Trouble error={error.value} />}
    </div>
  );
}
