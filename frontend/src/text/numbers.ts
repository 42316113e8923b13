/** Numbers as people read them: true minus signs, no "−0", and a dash for a missing one. */

type Maybe = number | null | undefined;

const MISSING = "–";

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

function style(options: Intl.NumberFormatOptions): (value: Maybe) => string {
  const format = new Intl.NumberFormat("en-US", { signDisplay: "negative", ...options });
  return (value) => (isNumber(value) ? format.format(value).replaceAll("-", "−") : MISSING);
}

const places = (digits: number) =>
  style({ minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false });

const [noPlaces, onePlace, twoPlaces, threePlaces] = [places(0), places(1), places(2), places(3)];
const scientific = style({ notation: "scientific", maximumSignificantDigits: 2 });
const hundredths = style({ style: "percent", maximumFractionDigits: 1 });
const threeFigures = style({ maximumSignificantDigits: 3 });

export const count = style({ maximumFractionDigits: 0 });
export const compact = style({ notation: "compact", maximumSignificantDigits: 3 });
export const signed = style({ signDisplay: "exceptZero", maximumSignificantDigits: 4 });

/** Never rounds a mere likelihood to a certainty. */
export function percent(value: Maybe): string {
  if (isNumber(value) && value > 0.999 && value < 1 - 1e-9) return ">99.9%";
  return isNumber(value) && value > 1e-9 && value < 0.001 ? "<0.1%" : hundredths(value);
}

/** At most five characters and a sign, to fit a cell. */
export function short(value: Maybe): string {
  const size = Math.abs(value ?? 0);
  if (size >= 9999.5) return compact(value);
  if (size >= 99.95) return noPlaces(value);
  return size >= 9.995 ? onePlace(value) : twoPlaces(value);
}

/** As `short`, but a place finer for numbers that reach no further than `reach` and are all small. */
export const shortWithin = (reach: number) => (value: Maybe) =>
  reach <= 0.2 && Math.abs(value ?? 0) < 0.9995
    ? threePlaces(value).replace("0.", ".")
    : short(value);

/** For tables, where close values must be told apart. */
export function precise(value: Maybe): string {
  const size = Math.abs(value ?? 0);
  if (size >= 1e5 || (size > 0 && size < 0.001)) return brief(value);
  if (size >= 1000) return noPlaces(value);
  if (size >= 100) return onePlace(value);
  return size < 1 && size > 0 ? threePlaces(value) : twoPlaces(value);
}

/** What decays for ever never quite reaches 0, but below this it may as well have. */
const VANISHING = 1e-30;

/** Any magnitude in a few characters, without trailing zeros: for axes and legends. */
export function brief(value: Maybe): string {
  const size = Math.abs(value ?? 0);
  if (size > 0 && size < VANISHING) return "≈0";
  if (size >= 1e15 || (size > 0 && size < 0.001)) return scientific(value).toLowerCase();
  return size >= 1000 ? compact(value) : threeFigures(value);
}

const sixFigures = style({ maximumSignificantDigits: 6 });

/** The ticks of an axis, with more figures where they would otherwise read alike. */
export function distinct(values: number[]): string[] {
  const texts = values.map(brief);
  return new Set(texts).size < texts.length ? values.map(sixFigures) : texts;
}

export const counted = (amount: number, noun: string) =>
  `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
