import type { World } from "../../api/types";
import { HandoutSlot } from "../../classroom/slots";
import { BookButton } from "../../controls/BookButton";
import { DIALS } from "../../controls/dials";
import { NumberField } from "../../controls/fields";
import { Icon } from "../../controls/Icon";
import { SightFields } from "../../controls/SightFields";
import { WorldPicker } from "../../controls/WorldPicker";
import { ImportButton } from "../../files/ImportButton";
import { trainOnSaved } from "../../library/actions";
import { Button } from "../../shell/parts";
import {
  chooseObservation,
  chooseWorld,
  goByTheBook,
  isByTheBook,
  varyWorld,
} from "../state/choices";
import { editWorld } from "../state/editing";
import { faultAt } from "../state/faults";
import { isFed } from "../state/live";
import { preset, savedAs, solution, standing, terrain, world } from "../state/setup";
import { chosenDiagnostic, shownDiagnostic } from "../state/view";
import { Facts } from "./GradePanel";
import { Refusable } from "./Refusable";

function Dials({ of }: { of: World }) {
  return (
    <>
      {DIALS.map(({ field, ...dial }) => (
        <Refusable key={field} name={field}>
          <NumberField
            {...dial}
            value={of[field] ?? 0}
            onChange={(value) => varyWorld({ [field]: value })}
          />
        </Refusable>
      ))}
      <SightFields
        of={of}
        fault={faultAt("sensor_noise")}
        onObservation={chooseObservation}
        onNoise={(sensor_noise) => varyWorld({ sensor_noise })}
      />
    </>
  );
}

/** What was learned elsewhere is graded in one world, so its dials can only be read. */
function Readings({ of }: { of: World }) {
  return (
    <Facts
      facts={DIALS.map(({ field, label }) => [label, String(+(of[field] ?? 0).toPrecision(6))])}
    />
  );
}

function Diagnostics() {
  return (
    <div class="diagnostics" role="status">
      {solution.value?.diagnostics.map(({ code, message, cells }) => {
        const shown = shownDiagnostic.value?.code === code;
        const toggle = () => {
          chosenDiagnostic.value = shown ? "" : code;
        };
        return (
          <p key={code} class="diagnostic">
            <Icon name="warning" />
            <span>
              {message}{" "}
              {cells.length > 0 && (
                <button type="button" class="link" onClick={toggle}>
                  {shown ? "Hide the cells" : "Show the cells"}
                </button>
              )}
            </span>
          </p>
        );
      })}
    </div>
  );
}

export function WorldPanel() {
  const about = preset.value?.teaches ?? world.value?.description;
  return (
    <section class="panel">
      <div class="world-actions">
        <h2>World</h2>
        <ImportButton />
        <Button icon="edit" title="Open this world in Design" onClick={editWorld}>
          Edit
        </Button>
      </div>
      <WorldPicker
        world={world.value}
        terrain={terrain.value}
        currentId={(savedAs.value ?? preset.value)?.id}
        onChoose={chooseWorld}
        onChooseSaved={trainOnSaved}
      />
      {standing.value.world && <HandoutSlot world={standing.value.world} />}
      {about && (
        <p class="about" title={preset.value?.source}>
          {about}
        </p>
      )}
      {preset.value?.book && !isFed.value && (
        <BookButton isInUse={isByTheBook.value} onUse={goByTheBook} />
      )}
      {world.value && (isFed.value ? <Readings of={world.value} /> : <Dials of={world.value} />)}
      <Diagnostics />
    </section>
  );
}
