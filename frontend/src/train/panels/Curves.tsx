import { computed, signal } from "@preact/signals";
import { Chart } from "../../charts/Chart";
import { Icon } from "../../controls/Icon";
import { palette } from "../../shell/theme";
import { type Figure, placeOn, stepAt } from "../plots";
import { figures } from "../state/figures";
import { canTravel } from "../state/live";
import { fillSlot, SLOTS, slotsAmong } from "../state/slots";
import { lastStep, position, seek } from "../state/time";

export const pastStep = computed(() => (position.value < lastStep.value ? position.value : null));
const shownIds = computed(() => slotsAmong(figures.value.map(({ id }) => id)));
const isChoosable = computed(() => figures.value.length > SLOTS);

/** The curves share one line for their help. It is for the one that was last pointed at. */
const explainedSlot = signal(1);

/** The select lies unseen over the title, which is then only as wide as its own words. */
function Chooser({ slot, figure }: { slot: number; figure: Figure }) {
  return (
    <span class="chart-chooser">
      <b aria-hidden="true">{figure.title}</b>
      <Icon name="down" />
      <select
        aria-label={`Curve ${slot + 1}`}
        value={figure.id}
        onChange={(event) => fillSlot(shownIds.value, slot, event.currentTarget.value)}
      >
        {figures.value.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </span>
  );
}

function Curve({ slot, figure }: { slot: number; figure: Figure }) {
  const { id, steps, help, ...chart } = figure;
  const isInTime = !figure.plot.dots;
  const explain = () => {
    explainedSlot.value = slot;
  };
  return (
    <div
      class={explainedSlot.value === slot ? "slot explained" : "slot"}
      onPointerEnter={explain}
      onFocusIn={explain}
    >
      <Chart
        {...chart}
        heading={isChoosable.value ? <Chooser slot={slot} figure={figure} /> : undefined}
        palette={palette.value}
        cursor={isInTime && pastStep.value !== null ? placeOn(figure, pastStep.value) : null}
        onPick={isInTime && canTravel.value ? (x) => seek(stepAt(figure, x)) : undefined}
      />
      {isChoosable.value && (
        <p class="help" title={help}>
          <b>{figure.title}.</b> {help}
        </p>
      )}
    </div>
  );
}

export function Curves() {
  return (
    <div class={isChoosable.value ? "curves choosable" : "curves"}>
      {shownIds.value.map((id, slot) => (
        <Curve
          key={slot}
          slot={slot}
          figure={figures.value.find((figure) => figure.id === id) as Figure}
        />
      ))}
    </div>
  );
}
