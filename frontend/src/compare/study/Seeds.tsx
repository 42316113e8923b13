/** The seeds of one arm as a strip, from the worst to the best. Any of them opens in Train. */
import { computed, signal } from "@preact/signals";
import type { World } from "../../api/types";
import { lookOf } from "../../charts/looks";
import { extent } from "../../charts/plot";
import { Slider } from "../../controls/fields";
import { Button } from "../../shell/parts";
import { palette } from "../../shell/theme";
import { isNumber } from "../../text/numbers";
import { isMoot, MEASURES, merit, NO_EPISODES, ranked, seedText } from "../model/measures";
import { openInTrain } from "../state/replay";
import { measure, pickedArm, plan, rows, seeds, waitingText } from "../state/results";
import { EntryChoice, MeasureChoice } from "./choices";

/** A seed chosen by its place keeps that place, so the worst stays the worst as more come in. */
const chosenShare = signal(0);

const order = computed(() => ranked(seeds.found.value?.answer ?? [], measure.value));
const last = computed(() => order.value.length - 1);
const rank = computed(() => Math.round(chosenShare.value * last.value));
const arm = computed(() => plan.value?.arms[seeds.found.value?.query ?? pickedArm.value]);

function chooseShare(share: number) {
  chosenShare.value = share;
}

/** The least height of a bar, as a share of the strip's. */
const STUB = 0.15;

function Strip() {
  const merits = order.value.map((seed) => merit(seed, measure.value));
  const [low, high] = extent(merits.filter(isNumber)) ?? [0, 0];
  const width = merits.length > 150 ? 1 : 0.8;
  const heightOf = (each: number | null) =>
    each === null ? STUB / 2 : STUB + (1 - STUB) * (high > low ? (each - low) / (high - low) : 1);
  const bar = (each: number | null, at: number) =>
    `M${at + (1 - width) / 2} 1v${-heightOf(each)}h${width}V1z`;
  const bars = (lacking: boolean) =>
    merits.map((each, at) => ((each === null) === lacking ? bar(each, at) : "")).join("");
  const seed = order.value[rank.value];
  // That a planner has no episodes is no failure.
  const row = rows.value.find((each) => each.arm === (seeds.found.value?.query ?? pickedArm.value));
  const isBlameless =
    (row && isMoot(row, measure.value)) ||
    (row?.step !== "move" && !row?.failed && MEASURES[measure.value].lacking === NO_EPISODES);
  return (
    <div class="seed-strip" style={{ "--seeds": merits.length }}>
      <svg viewBox={`0 0 ${merits.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path
          d={bars(false)}
          fill={lookOf(arm.value?.entry ?? 0, palette.value).colour}
          opacity={0.55}
        />
        <path d={bars(true)} fill={palette.value[isBlameless ? "muted" : "bad"]} />
      </svg>
      <Slider
        label="Seed, from the worst to the best"
        notch={rank.value}
        notches={last.value}
        text={seed ? `Seed ${seed.seed}: ${seedText(seed, measure.value)}` : ""}
        onSlide={(notch) => chooseShare(notch / (last.value || 1))}
      />
    </div>
  );
}

function open(seed: number) {
  if (!arm.value) return;
  const { algorithm, params, steps, episodes } = arm.value;
  const world = plan.value?.worlds[arm.value.world] as World;
  openInTrain({ world, algorithm, params, steps, episodes, seed });
}

const LANDMARKS = { Worst: 0, Median: 0.5, Best: 1 };

export function Seeds() {
  const seed = order.value[rank.value];
  return (
    <section class="seeds">
      <div class="seeds-row">
        <h2>Seeds of</h2>
        <EntryChoice name="Whose seeds" />
        <MeasureChoice name="Rank the seeds by" wording={(label) => `by ${label.toLowerCase()}`} />
      </div>
      {seed ? (
        <>
          <Strip />
          <div class="seeds-row landmarks">
            {Object.entries(LANDMARKS).map(([name, share]) => (
              <button key={name} type="button" class="link" onClick={() => chooseShare(share)}>
                {name}
              </button>
            ))}
          </div>
          <div class="seeds-row">
            <p>
              <b>Seed {seed.seed}:</b> {seedText(seed, measure.value)}
            </p>
            <Button onClick={() => open(seed.seed)}>Open in Train</Button>
          </div>
        </>
      ) : (
        <p class="chart-empty">{waitingText(seeds) ?? "None of its seeds has run yet."}</p>
      )}
    </section>
  );
}
