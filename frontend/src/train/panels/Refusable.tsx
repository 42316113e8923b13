import type { ComponentChildren } from "preact";
import { Faulted } from "../../controls/Faulted";
import { faultAt } from "../state/faults";

export function Refusable({ name, children }: { name: string; children: ComponentChildren }) {
  return <Faulted fault={faultAt(name)}>{children}</Faulted>;
}
