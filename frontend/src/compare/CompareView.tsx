import { useLayoutEffect } from "preact/hooks";
import { Button } from "../shell/parts";
import { listenForShortcuts } from "../train/keys";
import { keysOf } from "./keys";
import { EntriesPanel } from "./panels/EntriesPanel";
import { Modes } from "./panels/Modes";
import { RunsPanel } from "./panels/RunsPanel";
import { SweepPanel } from "./panels/SweepPanel";
import { WorldPanel } from "./panels/WorldPanel";
import { Race } from "./race/Race";
import { mode } from "./state/form";
import { startStudy } from "./state/shown";
import { StudyStage } from "./study/StudyStage";

export function CompareView() {
  useLayoutEffect(() => listenForShortcuts(keysOf(mode.value)), [mode.value]);
  return (
    <main class="compare">
      <Modes />
      {mode.value === "race" ? <Race /> : <StudyStage />}
      <div class="side settings">
        <WorldPanel />
        <EntriesPanel />
        {mode.value === "sweep" && <SweepPanel />}
        <RunsPanel />
        {mode.value !== "race" && (
          <Button primary icon="play" onClick={startStudy}>
            Run with these settings
          </Button>
        )}
      </div>
    </main>
  );
}
