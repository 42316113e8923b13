import type { ComponentChildren } from "preact";
import { sentence } from "../../text/words";
import { faultAt } from "../state/faults";

/** A field, with the server's reason beneath it while its value is refused. */
export function Refusable({ name, children }: { name: string; children: ComponentChildren }) {
  const fault = faultAt(name);
  return (
    <div class={fault ? "refusable refused" : "refusable"}>
      {children}
      {fault && <p role="alert">{sentence(fault)}</p>}
    </div>
  );
}
