import type { ComponentChildren } from "preact";
import { sentence } from "../text/words";

/** A field, with the server's reason beneath it while its value is refused. */
export function Faulted({ fault, children }: { fault?: string; children: ComponentChildren }) {
  return (
    <div class={fault ? "refusable refused" : "refusable"}>
      {children}
      {fault && <p role="alert">{sentence(fault)}</p>}
    </div>
  );
}
