/** An update's formula as pieces of text: once in symbols, once in numbers. */
import type { Term, Update } from "../api/explanations";
import { brief, precise } from "./numbers";

export interface Part {
  text: string;
  term?: Term;
}

/** A line may break before a sign, but not after it. */
const SIGNS: Partial<Record<string, string>> = {
  "+": " +\u00a0",
  "-": " −\u00a0",
  "(": "[",
  ")": "]",
};

/** After a sign, a negative number needs brackets. */
export const enclosed = (number: string) => (number.startsWith("−") ? `(${number})` : number);

/** Table entries read as they do in the inspector; rates and rewards drop their trailing zeros. */
export function termNumber({ entry, value }: Term): string {
  const isRound = Math.abs(value) < 1000 && Number(value.toPrecision(3)) === value;
  return !entry && isRound ? brief(value) : precise(value);
}

type Wording = (term: Term, before: string | undefined) => string;

function partsOf({ formula, terms }: Update, times: string, word: Wording): Part[] {
  const tokens = formula.split(" ");
  return tokens.map((token, at) => {
    const term = terms.find(({ id }) => id === token);
    if (term) return { term, text: word(term, tokens[at - 1]) };
    return { text: token === "*" ? times : (SIGNS[token] ?? token) };
  });
}

export const inSymbols = (update: Update) => partsOf(update, " ", ({ symbol }) => symbol);

export const inNumbers = (update: Update) =>
  partsOf(update, "\u00a0×\u00a0", (term, before) =>
    before && before !== "(" ? enclosed(termNumber(term)) : termNumber(term),
  );

/** A chance from its logarithm, however far below what a number can hold. */
export function fromLog10(log: number): string {
  if (log >= -3) return brief(10 ** log);
  const exponent = Math.floor(log);
  const digits = Math.round(10 ** (log - exponent + 1)) / 10;
  return digits === 10 ? `1e−${-exponent - 1}` : `${digits}e−${-exponent}`;
}
