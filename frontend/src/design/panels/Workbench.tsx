/** The four ways to make a world. */
import { Radios } from "../../controls/Radios";
import { stored } from "../../shell/stored";
import { hasTyped } from "../state/text";
import { GeneratePanel } from "./GeneratePanel";
import { GridPanel } from "./GridPanel";
import { JsonPanel } from "./JsonPanel";
import { Palette } from "./Palette";
import { RulesPanel } from "./RulesPanel";

const PaintPanel = () => (
  <>
    <Palette />
    <GridPanel />
  </>
);

const PANELS = { Paint: PaintPanel, Generate: GeneratePanel, Rules: RulesPanel, JSON: JsonPanel };

type TabName = keyof typeof PANELS;

const tab = stored<TabName>("design.tab", "Paint", "sessionStorage");

export function Workbench() {
  const Panel = PANELS[tab.value];
  const waits = (id: TabName) => id === "JSON" && tab.value !== id && hasTyped.value;
  const radios = (Object.keys(PANELS) as TabName[]).map((id) => ({
    id,
    label: id,
    ...(waits(id) && { face: `${id} •`, title: "It holds text that is not the world yet" }),
  }));
  return (
    <div class="workbench">
      <Radios
        label="Way of editing"
        look="bench-tabs"
        radios={radios}
        value={tab.value}
        onChange={(id) => (tab.value = id)}
      />
      <Panel />
    </div>
  );
}
