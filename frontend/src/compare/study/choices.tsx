/** The choices that the sweep's chart and the strip of seeds share. */
import type { Measure } from "../../api/studies";
import { Choice } from "../../controls/fields";
import { MEASURE_IDS, MEASURES } from "../model/measures";
import { chosenMeasure, measure, pickArm, pickedArm, plan, shownArms } from "../state/results";

export function MeasureChoice({ name, wording }: { name: string; wording(label: string): string }) {
  return (
    <Choice
      name={name}
      value={measure.value}
      choices={MEASURE_IDS}
      wording={(id: Measure) => wording(MEASURES[id].label)}
      onChange={(next) => {
        chosenMeasure.value = next;
      }}
    />
  );
}

export function EntryChoice({ name }: { name: string }) {
  return (
    <Choice
      name={name}
      value={String(pickedArm.value)}
      choices={shownArms.value.map(String)}
      wording={(arm) => plan.value?.arms[Number(arm)]?.label ?? ""}
      onChange={(arm) => pickArm(Number(arm))}
    />
  );
}
