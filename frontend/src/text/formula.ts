/** A formula as pieces of text: once in symbols, once in numbers. */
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
  "/": " /\u00a0",
  ",": ", ",
  "^": "",
  sqrt: "√",
};

/** Whether what follows this token begins an expression. */
const opens = (token: string | undefined) => token === undefined || token === "(" || token === ",";

/** After a sign, a negative number needs brackets. */
export const enclosed = (number: string) => (number.startsWith("−") ? `(${number})` : number);

/** Table entries read as they do in the inspector; rates and rewards drop their trailing zeros. */
export function termNumber({ entry, value }: Term): string {
  // A network's numbers are float32, in which 0.95 is a little less than 0.95.
  const isRound =
    Math.abs(value) < 1000 && Math.fround(Number(value.toPrecision(3))) === Math.fround(value);
  return !entry && isRound ? brief(value) : precise(value);
}

type Formula = Pick<Update, "formula" | "terms">;
type Wording = (term: Term, before: string | undefined, after: string | undefined) => string;

const FUNCTIONS = ["min", "max", "abs", "log", "ln", "sqrt", "exp", "clip", "sum"];

/** Brackets that group are square, so that they stand apart from a function's and a sign's. */
function punctuate(tokens: string[], times: string): string[] {
  const closers: string[] = [];
  return tokens.map((token, at) => {
    const before = tokens[at - 1];
    if (token === "(") {
      const [opener, closer] = FUNCTIONS.includes(before ?? "") ? "()" : "[]";
      closers.push(closer as string);
      return opener as string;
    }
    if (token === ")") return closers.pop() ?? token;
    if (token === "-" && opens(before)) return "−";
    if (before === "^") return token === "2" ? "²" : `^${token}`;
    return token === "*" ? times : (SIGNS[token] ?? token.replace("-", "−"));
  });
}

function partsOf({ formula, terms }: Formula, times: string, word: Wording): Part[] {
  const tokens = formula.split(" ");
  return punctuate(tokens, times).map((text, at) => {
    const term = terms.find(({ id }) => id === tokens[at]);
    return term ? { term, text: word(term, tokens[at - 1], tokens[at + 1]) } : { text };
  });
}

export const inSymbols = (formula: Formula) => partsOf(formula, " ", ({ symbol }) => symbol);

export const inNumbers = (formula: Formula) =>
  partsOf(formula, "\u00a0×\u00a0", (term, before, after) => {
    const number = termNumber(term);
    if (after === "^" && number.includes("e")) return `(${number})`;
    return opens(before) && after !== "^" ? number : enclosed(number);
  });

/** A chance from its logarithm, however far below what a number can hold. */
export function fromLog10(log: number): string {
  if (log >= -3) return brief(10 ** log);
  const exponent = Math.floor(log);
  const digits = Math.round(10 ** (log - exponent + 1)) / 10;
  return digits === 10 ? `1e−${-exponent - 1}` : `${digits}e−${-exponent}`;
}
