import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { GuestBarSlot } from "../classroom/slots";
import { Explain } from "./explain/Explain";
import { listenForKeys } from "./keys";
import { AlgorithmPanel } from "./panels/AlgorithmPanel";
import { Curves } from "./panels/Curves";
import { FedBar } from "./panels/FedBar";
import { GradePanel } from "./panels/GradePanel";
import { Inspector } from "./panels/Inspector";
import { OwnPanel } from "./panels/OwnPanel";
import { Stage } from "./panels/Stage";
import { TileKey } from "./panels/TileKey";
import { Timeline } from "./panels/Timeline";
import { Transport } from "./panels/Transport";
import { WorldPanel } from "./panels/WorldPanel";
import { listenForDrags } from "./state/amending";
import { isOneTable } from "./state/fed";
import { isFed, isOnlyShown, isReadOnly, status } from "./state/live";

const isPaused = computed(() => status.value === "paused");

export function TrainView() {
  useLayoutEffect(listenForKeys, []);
  useLayoutEffect(listenForDrags, []);
  const fed = isFed.value;
  return (
    <main class="train">
      <div
        class={isOneTable.value ? "centre one-table" : isOnlyShown.value ? "centre fed" : "centre"}
      >
        {isReadOnly.value ? <GuestBarSlot /> : fed ? <FedBar /> : <Transport />}
        <Stage />
        {!isOnlyShown.value && <Timeline />}
        {!isOneTable.value && <Curves />}
      </div>
      <div class="side settings">
        <WorldPanel />
        {!fed && <AlgorithmPanel />}
        <OwnPanel />
      </div>
      <section
        class="side findings"
        aria-label="Findings"
        data-paused={isPaused.value ? "" : undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else to focus
        tabIndex={0}
      >
        <GradePanel />
        {!fed && <Explain />}
        <Inspector />
        <TileKey />
      </section>
    </main>
  );
}
