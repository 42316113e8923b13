/** The way between a value and its place along a slider, from 0 to NOTCHES. */

export interface Span {
  low: number;
  high: number;
  log?: boolean;
  integer?: boolean;
}

export const NOTCHES = 100;

/** A logarithmic track cannot reach 0, so it starts this far below its top. */
const LOG_DEPTH = 1e-4;

const logLow = ({ low, high }: Span) => Math.max(low > 0 ? low : high * LOG_DEPTH, 1e-12);

export function notchOf(span: Span, value: number): number {
  const { low, high, log } = span;
  const share = log
    ? Math.log(Math.max(value, logLow(span)) / logLow(span)) / Math.log(high / logLow(span))
    : (value - low) / (high - low);
  return Math.round(Math.min(Math.max(share, 0), 1) * NOTCHES);
}

export function valueAtNotch(span: Span, notch: number): number {
  const { low, high, log, integer } = span;
  const share = notch / NOTCHES;
  const value = log ? logLow(span) * (high / logLow(span)) ** share : low + (high - low) * share;
  const tidy = integer ? Math.round(value) : Number(value.toPrecision(log ? 2 : 3));
  return Math.min(Math.max(tidy, low), high);
}
