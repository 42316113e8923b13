import { BookButton } from "../../controls/BookButton";
import { DIALS } from "../../controls/dials";
import { Faulted } from "../../controls/Faulted";
import { NumberField } from "../../controls/fields";
import { SightFields } from "../../controls/SightFields";
import { isHidden, OBSERVATIONS } from "../../controls/sight";
import { WorldPicker } from "../../controls/WorldPicker";
import { OF_WORLD, valueText } from "../model/draft";
import { settingWords } from "../model/sweeps";
import { faultAt } from "../state/faults";
import {
  book,
  chooseObservation,
  chooseSavedWorld,
  chooseWorld,
  goByTheBook,
  isByTheBook,
  isSwept,
  terrain,
  varyWorld,
  world,
  worldId,
} from "../state/form";

export function WorldPanel() {
  const now = world.value;
  const dials = DIALS.filter(({ field }) => !isSwept(OF_WORLD + field));
  const summary = dials.map(
    ({ field }) => `${settingWords(field, []).brief} ${valueText(now?.[field] ?? 0)}`,
  );
  if (isHidden(now)) summary.push(`sees ${OBSERVATIONS[now?.observation ?? "cell"]}`);
  return (
    <section class="panel">
      <h2>World</h2>
      <WorldPicker
        world={now}
        terrain={terrain.value}
        currentId={worldId.value}
        onChoose={chooseWorld}
        onChooseSaved={chooseSavedWorld}
      />
      {book.value && <BookButton isInUse={isByTheBook.value} onUse={goByTheBook} />}
      <details class="folded">
        <summary>{summary.join(", ")}</summary>
        {dials.map(({ field, ...dial }) => (
          <Faulted key={field} fault={faultAt("world", field)}>
            <NumberField
              {...dial}
              value={now?.[field] ?? 0}
              onChange={(value) => varyWorld({ [field]: value })}
            />
          </Faulted>
        ))}
        <SightFields
          of={now ?? {}}
          fault={faultAt("world", "sensor_noise")}
          onObservation={chooseObservation}
          onNoise={(sensor_noise) => varyWorld({ sensor_noise })}
        />
      </details>
    </section>
  );
}
