/** The settings that can be swept, the values to try, and those values as text. */

import type { Algorithm, Param, Params, World } from "../../api/types";
import { DIALS } from "../../controls/dials";
import { matters, offeredIn } from "../../controls/params";
import { SENSOR_NOISE } from "../../controls/sight";
import { isNumber } from "../../text/numbers";
import { spaced } from "../../text/words";
import { OF_WORLD } from "./draft";

export interface Sweepable {
  name: string;
  values: unknown[];
}

/** The ranges of the textbook's own figures, where it has one. */
const USUAL_VALUES: Partial<Record<string, number[]>> = {
  alpha: [0.1, 0.2, 0.4, 0.6, 0.8, 1],
  epsilon: [0.01, 0.05, 0.1, 0.2, 0.4],
  lam: [0, 0.4, 0.8, 0.9, 0.95, 1],
  n: [1, 2, 4, 8, 16, 32],
  planning_steps: [0, 5, 20, 50],
  history: [1, 2, 3, 4],
  sensor_noise: [0, 0.02, 0.05, 0.1, 0.2],
  gamma: [0.5, 0.8, 0.9, 0.95, 0.99],
  slip: [0, 0.05, 0.1, 0.2, 0.3],
  step_reward: [-2, -1, -0.4, -0.1, -0.04],
};

function aroundUsual({ type, minimum, maximum }: Param, usual: unknown): number[] {
  const [low, high] = [minimum ?? Number.NEGATIVE_INFINITY, maximum ?? Number.POSITIVE_INFINITY];
  const isShare = low === 0 && high === 1;
  const factors = type === "integer" ? [0.25, 0.5, 1, 2, 4] : [0.1, 0.3, 1, 3, 10];
  const nearby =
    isNumber(usual) && usual ? factors.map((factor) => factor * usual) : [-10, -1, 0, 1, 10];
  const tidy = (value: number) =>
    type === "integer" ? Math.round(value) : Number(value.toPrecision(2));
  const values = (isShare ? [0, 0.25, 0.5, 0.75, 1] : nearby).map(tidy);
  return [...new Set(values)].filter((each) => each >= low && each <= high).sort((a, b) => a - b);
}

export function suggestedValues(param: Param, usual: unknown): unknown[] {
  if (param.type === "boolean") return [false, true];
  if (param.type === "widths") return [[16], [64], [64, 64]];
  return param.choices ?? USUAL_VALUES[param.name] ?? aroundUsual(param, usual);
}

/** The parameters that every one of the methods has and heeds, then the world's dials. */
export function sweepables(
  methods: { method: Algorithm; params: Params }[],
  world: World | null = null,
): Sweepable[] {
  const isShared = ({ name, type }: Param) =>
    type !== "file" &&
    methods.every(({ method, params }) =>
      method.params.some((param) => param.name === name && matters(param, params)),
    );
  const [first] = methods;
  const shared = offeredIn(world, first?.method.params ?? []).filter(isShared);
  const dials = world?.observation === "walls" ? [...DIALS, SENSOR_NOISE] : DIALS;
  return [
    ...shared
      .toSorted((a, b) => Number(b.primary) - Number(a.primary))
      .map((param) => ({
        name: param.name,
        values: suggestedValues(param, first?.params[param.name]),
      })),
    ...dials.map(({ field }) => ({ name: OF_WORLD + field, values: USUAL_VALUES[field] ?? [] })),
  ];
}

/** A setting's name in full ("Step size α") and in brief ("α"). */
export function settingWords(name: string, methods: (Algorithm | undefined)[]) {
  const field = name.replace(OF_WORLD, "");
  const described: { label: string; symbol?: string | null } | undefined =
    [...DIALS, SENSOR_NOISE].find((dial) => dial.field === field) ??
    methods.flatMap((method) => method?.params ?? []).find((param) => param.name === name);
  const { label = spaced(field), symbol } = described ?? {};
  return { full: symbol ? `${label} ${symbol}` : label, brief: symbol ?? label.toLowerCase() };
}

export const valuesText = (values: unknown[]) =>
  values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join(", ");

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/(^|[^\d])\.(?=\d)/g, "$10."));
  } catch {
    return text;
  }
}

/** Whether a value suits its setting is the server's to judge. */
export function valuesIn(typed: string): unknown[] {
  const text = typed.replaceAll("−", "-");
  const whole = parsed(`[${text}]`);
  return Array.isArray(whole) ? whole : (text.match(/[^\s,;]+/g) ?? []).map(parsed);
}

/** Gaps that differ by more than this are drawn alike, as on a logarithmic axis. */
const MOST_UNEVEN = 3;

/** Where each value stands on an axis: by size if they are evenly spread, else by rank. */
export function placesOf(values: unknown[]): number[] {
  if (!values.every(isNumber)) return values.map((_, at) => at);
  const sorted = values.toSorted((a, b) => a - b);
  const gaps = sorted.slice(1).map((value, at) => value - (sorted[at] as number));
  const isEven = Math.max(...gaps) <= MOST_UNEVEN * Math.min(...gaps);
  return isEven ? values : values.map((value) => sorted.indexOf(value));
}
