import { useLayoutEffect } from "preact/hooks";
import { listenForShortcuts } from "../train/keys";
import { COMPARE_KEYS } from "./keys";
import { EntriesPanel } from "./panels/EntriesPanel";
import { Modes } from "./panels/Modes";
import { RunsPanel } from "./panels/RunsPanel";
import { SweepPanel } from "./panels/SweepPanel";
import { WorldPanel } from "./panels/WorldPanel";
import { Race } from "./race/Race";
import { mode } from "./state/form";
import { StudyStage } from "./study/StudyStage";

export function CompareView() {
  useLayoutEffect(() => listenForShortcuts(COMPARE_KEYS), []);
  return (
    <main class="compare">
      <Modes />
      {mode.value === "race" ? <Race /> : <StudyStage />}
      <div class="side settings">
        <WorldPanel />
        <EntriesPanel />
        {mode.value === "sweep" && <SweepPanel />}
        <RunsPanel />
      </div>
    </main>
  );
}
