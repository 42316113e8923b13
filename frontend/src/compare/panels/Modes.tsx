import { Radios } from "../../controls/Radios";
import { sentence } from "../../text/words";
import { MODES, type Mode } from "../model/draft";
import { mode } from "../state/form";
import { chooseMode } from "../state/shown";

const PURPOSES: Record<Mode, string> = {
  race: "Side by side as they learn, on one seed.",
  study: "Many seeds each, to tell merit from luck.",
  sweep: "A study at each value of a setting or two.",
};

const RADIOS = MODES.map((id) => ({ id, label: sentence(id), title: PURPOSES[id] }));

export function Modes() {
  return (
    <div class="modes">
      <Radios label="Way to compare" radios={RADIOS} value={mode.value} onChange={chooseMode} />
      <p class="help">{PURPOSES[mode.value]}</p>
    </div>
  );
}
