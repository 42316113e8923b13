/** Reading a plan that was made in a learned model: its faults, and its marks on the board. */
import type { Forecast, Imagined, ImaginedMove } from "../../api/explanations";
import type { Highlight, Scene } from "../../board/scene";
import { sameCell } from "../../board/terrain";
import { isNumber } from "../../text/numbers";

/** Of the largest real number in the plan. */
const TOLERANCE = 0.1;

export const isAstray = ({ on_course }: ImaginedMove) => on_course < 1 - 1e-9;

const forecastsOf = ({ value, moves }: Imagined) => [
  value,
  ...moves.flatMap((move) => [move.reward, move.value]),
];

export function isMistaken({ predicted, real }: Forecast, plan: Imagined): boolean {
  const largest = Math.max(...forecastsOf(plan).map((each) => Math.abs(each.real ?? 0)));
  return isNumber(real) && Math.abs((predicted ?? 0) - real) > TOLERANCE * (largest || 1);
}

export function verdictOn(plan: Imagined): string {
  const { moves } = plan;
  const expectsEnd = (moves.at(-1)?.end.predicted ?? 0) > 0.5;
  const realEnd = moves.findIndex(({ end }) => (end.real ?? 0) > 0.5) + 1;
  const isOff = forecastsOf(plan).some((each) => isMistaken(each, plan));
  const numbers = isOff ? "Marked numbers are far off." : "Its numbers are close to the truth.";
  if (expectsEnd && realEnd === moves.length)
    return `${numbers} It rightly expects move ${realEnd} to end the episode.`;
  if (realEnd) return `${numbers} It does not foresee that move ${realEnd} ends the episode.`;
  return expectsEnd ? `${numbers} It wrongly expects the episode to end.` : numbers;
}

/** Each cell has the number of the first move that reaches it, if nothing slips. */
export function marksOf({ cell, moves }: Imagined): Pick<Scene, "highlights" | "plan"> {
  const cells = [cell, ...moves.map((move) => move.cell)];
  const highlights = cells.flatMap((each, order): Highlight[] =>
    cells.findIndex((other) => sameCell(other, each)) === order
      ? [{ cell: each, tone: order ? 0 : 1, letter: String(order) }]
      : [],
  );
  const plan = moves.map(({ cell: landed }, at) => {
    const from = cells[at] ?? cell;
    const jumped = Math.max(Math.abs(from[0] - landed[0]), Math.abs(from[1] - landed[1])) > 1;
    return { cell: from, landed, jumped };
  });
  return { highlights, plan };
}
