/** The table of a study, and what it comes to in words. */
import type { Measure, Row } from "../../api/studies";
import { Marker } from "../../charts/looks";
import { Icon } from "../../controls/Icon";
import { palette } from "../../shell/theme";
import { count, isNumber } from "../../text/numbers";
import { midSentence, sentence } from "../../text/words";
import {
  estimateText,
  isByWorld,
  MEASURE_IDS,
  MEASURES,
  oddSeeds,
  STATISTICS,
} from "../model/measures";
import { plan, pointText, rows, shownArms, swept } from "../state/results";
import { isActive, study } from "../state/shown";

/** A lead that another entry is within noise of is no win, and is not shown as one. */
function standingOf(row: Row, id: Measure): "best" | "within noise" | null {
  const { standing } = row[id];
  if (standing === "within_noise") return "within noise";
  const worldOf = ({ arm }: Row) => (isByWorld(id) ? plan.value?.arms[arm]?.world : 0);
  const rivals = rows.value.filter((other) => other !== row && worldOf(other) === worldOf(row));
  if (standing !== "best" || !rivals.length) return null;
  return rivals.some((other) => other[id].standing === "within_noise") ? "within noise" : "best";
}

const MEANINGS = {
  best: "Ahead of all that it is ranked with, by more than noise",
  "within noise": "These seeds cannot tell it from the best of the others",
};

/** What a column's numbers are, which may not be the statistic that was asked for. */
const kindOf = (id: Measure) => STATISTICS[study.value?.table.statistics[id] ?? "mean"];

function Cell({ row, id }: { row: Row; id: Measure }) {
  const { value, low, high } = row[id];
  const { format, lacking } = MEASURES[id];
  const end = (bound: number | null) => (isNumber(bound) ? format(bound) : lacking);
  const standing = standingOf(row, id);
  return (
    <td data-heading={`${MEASURES[id].label}, ${kindOf(id)}`}>
      <b class={isNumber(value) ? undefined : "lacking"}>{estimateText(row, id)}</b>{" "}
      {standing && (
        <span class={standing === "best" ? "badge optimal" : "badge"} title={MEANINGS[standing]}>
          {standing === "best" && <Icon name="check" />} {standing}
        </span>
      )}
      <small>{isNumber(value) && (low ?? high) !== null && `${end(low)} to ${end(high)}`}</small>
    </td>
  );
}

function sightWords({ estimated, upper_bound, step }: Row): string[] {
  if (estimated) return ["estimated"];
  return upper_bound && step === "sweep" ? ["sees the cell"] : [];
}

function Line({ row }: { row: Row }) {
  const odd = oddSeeds(row, study.value !== null && isActive(study.value));
  return (
    <tr>
      <th scope="row">
        <div title={row.label}>
          <Marker look={plan.value?.arms[row.arm]?.entry ?? 0} palette={palette.value} />
          <bdi>{row.label}</bdi>
        </div>
        <small
          class={row.failed || row.never_ends ? "odd" : undefined}
          title={row.error ?? undefined}
        >
          {[`${count(row.finished)} finished`, ...odd, ...sightWords(row)].join(", ")}
        </small>
      </th>
      {MEASURE_IDS.map((id) => (
        <Cell key={id} row={row} id={id} />
      ))}
    </tr>
  );
}

export function ResultTable() {
  const shown = shownArms.value.flatMap((arm) => rows.value[arm] ?? []);
  const optima = new Set(shown.map(({ optimal_value }) => optimal_value));
  const [optimum] = optima;
  const hasWorlds = (plan.value?.worlds.length ?? 0) > 1;
  const isMarked = rows.value.some((row) => MEASURE_IDS.some((id) => row[id].standing));
  const against = hasWorlds ? "value, regret marked by world" : "marked against all points";
  const best = shown.some(({ upper_bound }) => upper_bound) ? "full-sight bound" : "at best";
  const note = (id: Measure) => {
    const kind = kindOf(id);
    return id === "policy_value" && optima.size === 1 && isNumber(optimum)
      ? `${kind}; ${best} ${MEASURES[id].format(optimum)}`
      : kind;
  };
  return (
    <section class="results" aria-label="Results">
      <table>
        <thead>
          <tr>
            <th scope="col">
              {swept.value.length && shown[0] ? `At ${pointText(shown[0].at)}` : "Algorithm"}
              <small>{swept.value.length && isMarked ? against : "with 95% intervals"}</small>
            </th>
            {MEASURE_IDS.map((id) => (
              <th key={id} scope="col" title={MEASURES[id].help}>
                {MEASURES[id].label}
                <small>{note(id)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Line key={row.arm} row={row} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Verdicts() {
  const { verdicts, notes = [] } = study.value?.table ?? {};
  const isLive = study.value !== null && isActive(study.value);
  const alike = Map.groupBy(
    MEASURE_IDS.filter((id) => verdicts?.[id]),
    (id) => verdicts?.[id],
  );
  if (!alike.size && (isLive || !notes.length)) return null;
  return (
    <section class="verdicts">
      <h2>{isLive ? "So far" : "What it shows"}</h2>
      <ul>
        {[...alike].map(([verdict, ids]) => (
          <li key={ids[0]}>
            <b>{sentence(ids.map((id) => midSentence(MEASURES[id].label)).join(", "))}:</b>{" "}
            {verdict}
          </li>
        ))}
      </ul>
      {!isLive && notes.length > 0 && <p class="about">{notes.join(" ")}</p>}
    </section>
  );
}
