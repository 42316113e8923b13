import { commit, plan } from "../draft";
import type { Plan } from "../model/plan";
import { flippedAcross, flippedDown, resized, rotated } from "../model/transform";
import { SizeFields } from "./SizeFields";
import { ToolButton } from "./ToolIcon";

const reshape = (change: (plan: Plan) => Plan) => commit(change(plan.value), { renews: "layout" });

export function GridPanel() {
  return (
    <section class="panel grid-panel">
      <div class="panel-head">
        <h2>Grid</h2>
        <ToolButton icon="rotate" label="Rotate clockwise" onClick={() => reshape(rotated)} />
        <ToolButton
          icon="across"
          label="Flip left to right"
          onClick={() => reshape(flippedAcross)}
        />
        <ToolButton icon="down" label="Flip top to bottom" onClick={() => reshape(flippedDown)} />
      </div>
      <SizeFields size={plan.value} onChange={(size) => reshape((now) => resized(now, size))} />
    </section>
  );
}
