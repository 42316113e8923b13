/** The grids that the world changes to while a run learns. */
import { useMemo } from "preact/hooks";
import { clamp } from "../../board/camera";
import { Thumbnail } from "../../board/Thumbnail";
import { NumberField } from "../../controls/fields";
import { IconButton } from "../../controls/Icon";
import { palette } from "../../shell/theme";
import { counted } from "../../text/numbers";
import { commit, plan, world } from "../draft";
import { differences, type Later } from "../model/changes";
import { planOf } from "../model/plan";
import { terrainFor } from "../model/terrain";

const STEPS_APART = 1000;
const LATEST_STEP = 1e15;
const MOST_CHANGES = 100;

const setChanges = (changes: Later[]) => commit({ ...plan.value, changes });

function Change({ later, index }: { later: Later; index: number }) {
  const [{ changes }, now] = [plan.value, world.value];
  const terrain = useMemo(
    () => terrainFor(planOf({ ...now, grid: now.changes?.[index]?.grid ?? now.grid, changes: [] })),
    [now, index],
  );
  function retime(step: number) {
    const [before, after] = [changes[index - 1]?.at_step, changes[index + 1]?.at_step];
    const at_step = clamp(Math.round(step), (before ?? 0) + 1, (after ?? LATEST_STEP) - 1);
    setChanges(changes.with(index, { ...later, at_step }));
  }
  return (
    <div class="later-grid">
      <Thumbnail terrain={terrain} palette={palette.value} width={54} height={40} />
      <NumberField
        label="At step"
        help={`Differs in ${counted(differences(plan.value, later), "cell")}.`}
        integer
        value={later.at_step}
        onChange={retime}
      />
      <IconButton
        icon="bin"
        label={`Remove change ${index + 1}`}
        onClick={() => setChanges(changes.toSpliced(index, 1))}
      />
    </div>
  );
}

export function ChangesPanel() {
  const { changes } = plan.value;
  function add() {
    const last = changes.at(-1);
    const at_step = (last?.at_step ?? 0) + STEPS_APART;
    setChanges([...changes, { at_step, cells: last?.cells ?? new Map() }]);
  }
  return (
    <section class="panel">
      <div class="panel-head">
        <h2>Later grids</h2>
        <button type="button" class="link" disabled={changes.length >= MOST_CHANGES} onClick={add}>
          Add a change
        </button>
      </div>
      {changes.map((later, index) => (
        <Change key={index} later={later} index={index} />
      ))}
      <p class="help">
        {changes.length
          ? "What you paint shows in these too, except where they differ. Edit their own cells in the JSON tab."
          : "The grid can change while a run learns."}
      </p>
    </section>
  );
}
