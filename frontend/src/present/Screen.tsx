/** What the projector and every follower show: the board, one curve, the grade and a caption. */
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { sameCell } from "../board/terrain";
import { Chart } from "../charts/Chart";
import { OptimalBadge } from "../controls/OptimalBadge";
import { precise } from "../text/numbers";
import { cellName, keyWords, sentence } from "../text/words";
import { pastStep } from "../train/panels/Curves";
import { bestFact, Facts, factsOf, StatusBadge } from "../train/panels/GradePanel";
import { EmptyLayer, Legend, LiveBoard } from "../train/panels/Stage";
import { Counter } from "../train/panels/Transport";
import { placeOn } from "../train/plots";
import { keepsBelief } from "../train/state/belief";
import { isFed, readout } from "../train/state/live";
import { shownHeld } from "../train/state/scene";
import { algorithm, isPredictor, terrain, world } from "../train/state/setup";
import { layer, pickedCell } from "../train/state/view";
import type { Caption } from "./caption";
import { boldPalette, curve } from "./look";
import { useFitting } from "./useFitting";

/** A world of more columns to a row than this has its curve below it, not beside it. */
const WIDE = 2.2;
const GRADE_FACTS = 3;

const hasCurve = computed(() => curve.value !== undefined);

/** What wandering at random is worth would be read as a result. */
const isUntaught = computed(
  () =>
    readout.value?.grade?.step === 0 && !isPredictor.value && !keepsBelief.value && !isFed.value,
);
const hasNoWorth = computed(() => isUntaught.value && readout.value?.last_step === 0);

function Curve() {
  const figure = curve.value;
  if (!figure) return null;
  const { id, steps, help, ...chart } = figure;
  const cursor = pastStep.value === null ? null : placeOn(figure, pastStep.value);
  const plot = id === "worth" && hasNoWorth.value ? { x: [], line: [] } : chart.plot;
  return <Chart {...chart} plot={plot} palette={boldPalette.value} cursor={cursor} />;
}

function GradeLine() {
  const grade = readout.value?.grade;
  const facts = factsOf(grade).slice(0, GRADE_FACTS);
  return (
    <div class="screen-grade">
      <Facts
        facts={
          isUntaught.value ? [["Its policy", "has learned nothing yet"], bestFact(grade)] : facts
        }
      />
      {grade?.optimal && !isPredictor.value && <OptimalBadge grade={grade} />}
    </div>
  );
}

/** Names the layer, or else says what is in the picked cell. */
function Subject() {
  const [cell, report, colors] = [pickedCell.value, readout.value?.cell, terrain.value?.keyColors];
  const isKnown = report && sameCell(report.cell, cell) && report.true_value !== null;
  const numbers = isKnown && `: ${precise(report.value)}, truly ${precise(report.true_value)}`;
  return (
    <p>
      <b>{layer.value.label}</b>
      {colors?.length ? ` · Holding ${keyWords(colors, shownHeld.value)}` : ""}
      {cell && ` · ${sentence(cellName(cell))}${numbers || ""}`}
    </p>
  );
}

type Words = Pick<Caption, "title" | "text" | "Body"> & { place?: string | null };

function CaptionCard({ title, text, place, Body }: Words) {
  const element = useFitting(text);
  return (
    <section
      ref={element}
      class="screen-caption"
      aria-label="Caption"
      aria-live="polite"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
      tabIndex={0}
    >
      <h2>
        {title} {place && <span>{place}</span>}
      </h2>
      {Body ? <Body /> : text.split(/\n+/).map((line, at) => <p key={at}>{line}</p>)}
    </section>
  );
}

interface Props {
  caption: Words | null;
  notice: ComponentChildren;
  /** The cell on show is somebody else's to pick. */
  isFollowed?: boolean;
  /** The bar along the bottom. */
  children: ComponentChildren;
}

export function Screen({ caption, notice, isFollowed, children }: Props) {
  const { rows = 1, cols = 1 } = terrain.value ?? {};
  const shape = cols / rows > WIDE ? "wide" : "tall";
  const hasAside = hasCurve.value || caption;
  return (
    <main class={`screen ${shape}`} style={{ "--shape": cols / rows }}>
      <header class="screen-head">
        <h1>
          {algorithm.value?.name} <span>{world.value?.name}</span>
        </h1>
        <StatusBadge />
        <Counter />
      </header>
      <div class="screen-subject">
        <Subject />
        <Legend />
      </div>
      <div class="screen-body">
        <div class="screen-stage">
          {notice}
          <LiveBoard palette={boldPalette.value} {...(isFollowed && { onPick: undefined })} />
          <EmptyLayer />
        </div>
        {hasAside && (
          <div class="screen-aside">
            {caption && <CaptionCard {...caption} />}
            <Curve />
          </div>
        )}
      </div>
      <GradeLine />
      <div class="screen-bar">{children}</div>
    </main>
  );
}

interface CaptionProps {
  caption: Words;
  scenery: ComponentChildren;
  children: ComponentChildren;
}

/** A caption that is not about Train's run: alone, or beside scenery of its own. */
export function CaptionScreen({ caption, scenery, children }: CaptionProps) {
  return (
    <div class="screen captioned">
      <div class="screen-body">
        {scenery && <div class="screen-scenery">{scenery}</div>}
        <div class="screen-aside">
          <CaptionCard {...caption} />
        </div>
      </div>
      <div class="screen-bar">{children}</div>
    </div>
  );
}
