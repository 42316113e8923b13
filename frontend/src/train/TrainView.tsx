import { useLayoutEffect } from "preact/hooks";
import { Explain } from "./explain/Explain";
import { listenForKeys } from "./keys";
import { AlgorithmPanel } from "./panels/AlgorithmPanel";
import { Curves } from "./panels/Curves";
import { GradePanel } from "./panels/GradePanel";
import { Inspector } from "./panels/Inspector";
import { Stage } from "./panels/Stage";
import { TileKey } from "./panels/TileKey";
import { Timeline } from "./panels/Timeline";
import { Transport } from "./panels/Transport";
import { WorldPanel } from "./panels/WorldPanel";
import { listenForDrags } from "./state/amending";

export function TrainView() {
  useLayoutEffect(listenForKeys, []);
  useLayoutEffect(listenForDrags, []);
  return (
    <main class="train">
      <div class="centre">
        <Transport />
        <Stage />
        <Timeline />
        <Curves />
      </div>
      <div class="side settings">
        <WorldPanel />
        <AlgorithmPanel />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else to focus */}
      <section class="side findings" aria-label="Findings" tabIndex={0}>
        <GradePanel />
        <Explain />
        <Inspector />
        <TileKey />
      </section>
    </main>
  );
}
