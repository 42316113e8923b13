/** Which colour a number gets: ranges that ignore outliers and hold still while values move. */
import { brief, compact, shortWithin } from "../text/numbers";
import { clamp } from "./camera";
import type { Heat } from "./scene";

export type Range = [low: number, high: number];

/** Worth and signed changes have a good end and a bad one; the others have only a size. */
export type Quantity = "worth" | "signed" | "error" | "amount" | "count";
export type RampName = "diverging" | "good" | "bad" | "neutral";

export interface Scale {
  quantity: Quantity;
  low: number;
  high: number;
}

export const SHADES = 256;
const SAMPLE_SIZE = 2048;
const ROUND_NUMBERS = [1, 1.5, 2, 3, 4, 5, 6, 8, 10];
/** A range is kept until the values fill less than this share of it. */
const LEAST_FILL = 0.2;
/** Positive values are a sliver if they reach less than this share as far as the negative. */
const SLIVER = 0.15;

export const hasSign = (quantity: Quantity) => quantity === "worth" || quantity === "signed";

/** Zeros are left out: untouched entries would otherwise make every learned one an outlier. */
function sortedSample(values: ArrayLike<number>): Float64Array {
  // An odd stride does not keep meeting the same action or column.
  const stride = Math.floor(values.length / SAMPLE_SIZE) | 1;
  const sample: number[] = [];
  for (let index = 0; index < values.length; index += stride) {
    const value = values[index];
    if (value && Number.isFinite(value)) sample.push(value);
  }
  return Float64Array.from(sample).sort();
}

/** The range of the values, but for those far outside the middle four fifths. */
export function robustRange(values: ArrayLike<number>): Range | null {
  const sample = sortedSample(values);
  if (!sample.length) return null;
  const quantile = (share: number) => sample[Math.round(share * (sample.length - 1))] ?? 0;
  const [lower, upper] = [quantile(0.1), quantile(0.9)];
  const reach = 2 * (upper - lower || Math.abs(upper));
  const low = sample.find((value) => value >= lower - reach) ?? lower;
  return [low, sample.findLast((value) => value <= upper + reach) ?? upper];
}

/** From 0 to the largest finite value, for tables whose few large entries are the point. */
export function fullRange(values: ArrayLike<number>): Range | null {
  let high = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? 0;
    if (value > high && Number.isFinite(value)) high = value;
  }
  return high ? [0, high] : null;
}

export function union(a: Range | null, b: Range | null): Range | null {
  return a && b ? [Math.min(a[0], b[0]), Math.max(a[1], b[1])] : (a ?? b);
}

function roundUp(size: number): number {
  const decade = 10 ** Math.floor(Math.log10(size));
  // Tables are float32, in which 0.1 is a little more than 0.1.
  return decade * (ROUND_NUMBERS.find((round) => round * decade >= size * (1 - 1e-6)) ?? 10);
}

/** A few values just above 0 would centre the scale there, and leave the blue half unused. */
const withoutSliver = ([low, high]: Range): Range =>
  high > 0 && high < SLIVER * -low ? [low, 0] : [low, high];

function rounded(quantity: Quantity, range: Range): Range {
  const [low, high] = quantity === "worth" ? withoutSliver(range) : range;
  const size = Math.max(-low, high);
  if (quantity === "count") return [0, 10 ** Math.max(1, Math.ceil(Math.log10(size)))];
  if (!hasSign(quantity)) return [0, roundUp(size)];
  if (quantity === "signed" || (low < 0 && high > 0)) return [-roundUp(size), roundUp(size)];
  const step = roundUp((high - low || size) / 4);
  const [from, to] = [Math.floor(low / step + 1e-6), Math.ceil(high / step - 1e-6)];
  // Equal values still need a range; it reaches towards 0.
  if (from === to) return to > 0 ? [0, to * step] : [from * step, 0];
  return [from * step, to * step];
}

/** A scale for `range`. The previous one stays for as long as it will do, so nothing flickers. */
export function scaleFor(quantity: Quantity, range: Range | null, previous?: Scale): Scale {
  if (!range) return previous ?? { quantity, low: quantity === "signed" ? -1 : 0, high: 1 };
  const [low, high] = rounded(quantity, range);
  const fits = previous && low >= previous.low && high <= previous.high;
  if (fits && high - low >= LEAST_FILL * (previous.high - previous.low)) return previous;
  return { quantity, low, high };
}

/** How a cell's number is written. */
export const formatOf = ({ quantity, low, high }: Scale) =>
  quantity === "count" ? compact : shortWithin(Math.max(-low, high));

export function rampOf({ quantity, low }: Scale): RampName {
  if (hasSign(quantity)) return low < 0 ? "diverging" : "good";
  return quantity === "error" ? "bad" : "neutral";
}

/** A value's place on its ramp, from 0 to SHADES − 1. */
export function shadeOf({ quantity, low, high }: Scale, value: number): number {
  let share: number;
  if (hasSign(quantity)) share = (value - low) / (high - low);
  else if (quantity === "count") share = Math.log1p(value) / Math.log1p(high);
  else share = Math.abs(value) / high;
  return Math.round(clamp(share, 0, 1) * (SHADES - 1));
}

/** The labels at the two ends of a legend. They say so where values lie beyond them. */
export function scaleEnds({ scale, values, known }: Heat): [string, string] {
  const { quantity, low, high } = scale;
  const slack = (high - low) * 1e-6;
  let [isBelow, isAbove] = [false, false];
  for (let index = 0; index < values.length; index++) {
    // A zero is a terminal or a cell yet to be learned, and neither is coloured by the scale.
    const value = known?.[index] === 0 ? Number.NaN : values[index] || Number.NaN;
    isBelow ||= hasSign(quantity) && value < low - slack;
    isAbove ||= (hasSign(quantity) ? value : Math.abs(value)) > high + slack;
  }
  const sign = quantity === "error" ? "±" : "";
  return [`${isBelow ? "≤" : ""}${brief(low)}`, `${isAbove ? "≥" : ""}${sign}${brief(high)}`];
}
