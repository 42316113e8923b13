/** A study as one large chart. Followers are sent the chart, so the study stays private. */
import { computed } from "@preact/signals";
import type { Figure } from "../api/stage";
import type { Series } from "../charts/plot";
import type { Trace } from "../charts/traces";
import { MEASURES } from "../compare/model/measures";
import { curves, measure, swept, waitingText } from "../compare/state/results";
import { isActive, study } from "../compare/state/shown";
import { curveTitle, curveTraces, curveUnit } from "../compare/study/StudyCurves";
import { studyMessage } from "../compare/study/StudyStage";
import { sweepTraces } from "../compare/study/SweepChart";
import { place } from "../shell/navigation";
import { count, counted, isNumber } from "../text/numbers";
import { type Caption, lessonCaption } from "./caption";
import { LargeFigure } from "./LargeFigure";

/** These keep a chart within the server's limits. */
const MOST_POINTS = 2000;
const LONGEST_LABEL = 100;
const DIGITS = 5;

const cut = (text: string) => text.slice(0, LONGEST_LABEL).toWellFormed();

/** Keeps every `stride`th point, and the last. */
function thinned({ label, look, x, y, low = [], high = [] }: Trace, room: number) {
  const stride = Math.ceil(x.length / room);
  const isKept = (_: unknown, at: number) => (x.length - 1 - at) % stride === 0;
  const short = (series: Series) =>
    series.filter(isKept).map((each) => (isNumber(each) ? Number(each.toPrecision(DIGITS)) : null));
  const lines = { y: short(y), low: short(low), high: short(high) };
  return { label: cut(label), look, x: x.filter(isKept), ...lines };
}

const note = computed(() => {
  const [shown, message] = [study.value, studyMessage.value];
  if (message) return cut(`${message.title} ${message.text}`);
  if (!shown) return "The study has yet to run.";
  const runs = counted(shown.total, "run");
  if (shown.done === shown.total) return `${runs}, with 95% bands`;
  return `${isActive(shown) ? "Running" : "Stopped"}: ${count(shown.done)} of ${runs}`;
});

export const studyFigure = computed((): Figure => {
  const [setting] = swept.value;
  const { traces, across, up, stops, format } = (setting ? sweepTraces : curveTraces).value;
  const isLate = !setting && study.value && !isActive(study.value);
  return {
    title: !study.value ? "" : setting ? MEASURES[measure.value].label : curveTitle.value,
    unit: setting?.full ?? curveUnit.value,
    note: cut((isLate && waitingText(curves)) || note.value),
    traces: traces.map((trace) => thinned(trace, MOST_POINTS / traces.length)),
    across,
    up,
    stops: stops?.map(({ x, label }) => ({ x, label: cut(label) })) ?? null,
    shares: Boolean(format),
  };
});

export const StudyScenery = () => <LargeFigure figure={studyFigure.value} />;

function studyCaption(): Caption {
  const { name, title = "Study", table } = study.value ?? {};
  const lines = [...new Set([measure.value, "policy_value"] as const)].flatMap((id) => {
    const verdict = table?.verdicts[id];
    return verdict ? `${MEASURES[id].label}: ${verdict}` : [];
  });
  return {
    title: name ?? title,
    text: lines.join("\n"),
    Scenery: StudyScenery,
    figure: studyFigure,
  };
}

/** What Present has to say: of Compare's study, or of a lesson's step. */
export const caption = computed(() =>
  place.value.presentsStudy ? studyCaption() : lessonCaption.value,
);
