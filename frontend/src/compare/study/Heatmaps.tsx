/** A measure over two settings: a map for each entry, all on one scale, better towards blue. */
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Row } from "../../api/studies";
import { ScaleBar } from "../../board/ScaleBar";
import { type Scale, shadeOf } from "../../board/scale";
import { Marker } from "../../charts/looks";
import { fenced } from "../../charts/plot";
import { palette } from "../../shell/theme";
import { isNumber } from "../../text/numbers";
import { valueText } from "../model/draft";
import { estimateText, MEASURES } from "../model/measures";
import { measure, pickArm, pickedArm, points, pointText, rows, swept } from "../state/results";

const meritOf = (row: Row) =>
  (row[measure.value].value ?? Number.NaN) * MEASURES[measure.value].sign;
const merits = computed(() => rows.value.map(meritOf).filter(isNumber));

/** One dreadful corner must not wash out the rest. */
const scale = computed((): Scale => {
  const [low] = fenced(merits.value, 1.5);
  return { quantity: "worth", low, high: Math.max(low, ...merits.value) };
});

function Legend() {
  const { sign, format } = MEASURES[measure.value];
  const { low, high } = scale.value;
  const beyond = merits.value.some((each) => each < low) ? (sign > 0 ? "≤" : "≥") : "";
  const ends = [`worse ${beyond}${format(low * sign)}`, `${format(high * sign)} better`];
  return (
    <div class="legend">
      {merits.value.length > 0 && (
        <ScaleBar
          scale={{ quantity: "worth", low: -1, high: 1 }}
          ends={ends}
          palette={palette.value}
        />
      )}
    </div>
  );
}

function Square({ row }: { row: Row }) {
  const { low, high } = scale.value;
  const { ramps, floor } = palette.value;
  const merit = meritOf(row);
  const shade = high > low ? shadeOf(scale.value, merit) : ramps.diverging.length / 2;
  const { css, ink } = (isNumber(merit) && ramps.diverging[shade]) || floor;
  const text = estimateText(row, measure.value);
  const label = `${row.label} at ${pointText(row.at)}: ${text}`;
  return (
    <td style={{ background: css, color: ink }}>
      <label title={label}>
        <input
          type="radio"
          name="point"
          aria-label={label}
          checked={row.arm === pickedArm.value}
          onChange={() => pickArm(row.arm)}
        />
        {text}
      </label>
    </td>
  );
}

function Heatmap({ entry }: { entry: number }) {
  const [first, second] = swept.value;
  if (!first || !second) return null;
  const rowAt = (across: number, down: number) =>
    rows.value[entry * points.value + across * second.values.length + down] as Row;
  return (
    <table class="heatmap">
      <caption>
        <Marker look={entry} palette={palette.value} /> <bdi>{rowAt(0, 0).label}</bdi>
      </caption>
      <thead>
        <tr>
          <td />
          {first.values.map((value, at) => (
            <th key={at} scope="col">
              {at === 0 && `${first.brief} `}
              {valueText(value)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {second.values.map((value, down) => (
          <tr key={down}>
            <th scope="row">
              {down === 0 && `${second.brief} `}
              {valueText(value)}
            </th>
            {first.values.map((_, across) => (
              <Square key={across} row={rowAt(across, down)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Heatmaps({ heading }: { heading: ComponentChildren }) {
  return (
    <figure class="chart traces">
      <figcaption>{heading}</figcaption>
      <div class="heatmaps scroll-cued">
        {Array.from({ length: rows.value.length / points.value }, (_, entry) => (
          <Heatmap key={entry} entry={entry} />
        ))}
      </div>
      <Legend />
    </figure>
  );
}
