/** What the board draws in a cell, in words for a screen reader. */
import type { Cell } from "../api/types";
import { count, percent, precise } from "../text/numbers";
import { cellName, describePiece, sentence, spaced } from "../text/words";
import type { Quantity } from "./scale";
import type { Scene } from "./scene";
import { letterOf, NO_SIGN, PLACES, SIDES } from "./signs";
import { holdsValue, indexOf, isGround, pieceAt, sameCell } from "./terrain";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
const both = new Intl.ListFormat("en-GB");

function fenceWords({ terrain: { fences } }: Scene, [row, col]: Cell): string | null {
  const fenced = SIDES.filter((side) => {
    // A fence is listed with the cell above it, or on its left.
    const [top, left] = [row - +(side === "up"), col - +(side === "left")];
    const edge = side === "up" || side === "down" ? "down" : "right";
    return fences.some((fence) => fence[0] === top && fence[1] === left && fence[2] === edge);
  });
  return fenced.length ? `fence ${both.format(fenced.map((side) => PLACES[side]))}` : null;
}

function valueWords({ heat }: Scene, index: number, measure: string): string | null {
  if (!heat) return null;
  const value = heat.values[index];
  if (heat.known?.[index] === 0 || !Number.isFinite(value)) return `${measure}: none`;
  return `${measure} ${(heat.scale.quantity === "count" ? count : precise)(value)}`;
}

function moveWords({ heat, terrain: { moves } }: Scene, index: number): string | null {
  const byMove = heat?.known?.[index] !== 0 && heat?.byMove;
  if (!byMove) return null;
  const format = heat.scale.quantity === "count" ? count : precise;
  const each = moves.map(
    (move, at) => `${spaced(move)} ${format(byMove[index * moves.length + at])}`,
  );
  return `by action: ${each.join(", ")}`;
}

function actionWords({ arrows, wrong, terrain: { moves } }: Scene, index: number): string | null {
  if (!arrows) return null;
  const chances = moves.map((_, at) => arrows[index * moves.length + at] ?? 0);
  const most = Math.max(...chances);
  if (!most) return "no best action";
  const best = moves.filter((_, at) => chances[at] === most);
  if (best.length === moves.length) return "all actions tie";
  const isSure = chances.every((chance) => !chance || chance === most);
  const odds = isSure ? "" : `, chance ${percent(Math.round(most / 2.55) / 100)}`;
  const verdict = wrong?.[index] ? ", which is wrong" : "";
  return `best action ${either.format(best.map(spaced))}${odds}${verdict}`;
}

/** What a layer's numbers are called. */
export const measureOf = ({ quantity, label }: { quantity: Quantity; label: string }) =>
  quantity === "worth" ? "Value" : label;

/** `measure` names the numbers that colour the cells. What is asked for most comes first. */
export function describeCell(scene: Scene, cell: Cell, measure = "Value"): string {
  const { terrain, held, agent, lettered, path, flagged } = scene;
  const index = indexOf(terrain, cell);
  const piece = pieceAt(terrain, index);
  const chooses = isGround(piece, held);
  const sign = lettered?.[index] ?? NO_SIGN;
  const isAmong = (cells: Cell[] = []) => cells.some((each) => sameCell(each, cell));
  const parts = [
    cellName(cell),
    describePiece(piece, held) ?? "floor",
    holdsValue(piece, held) && valueWords(scene, index, measure),
    chooses && actionWords(scene, index),
    chooses && moveWords(scene, index),
    fenceWords(scene, cell),
    sign !== NO_SIGN && `look-alike ${letterOf(sign)}`,
    agent && !agent.isElsewhere && sameCell(agent.cell, cell) && "the agent is here",
    isAmong(path) && "on the path",
    isAmong(flagged) && "flagged",
  ];
  return parts.flatMap((part) => (part ? `${sentence(part)}.` : [])).join(" ");
}
