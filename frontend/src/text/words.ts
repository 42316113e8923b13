/** Sentences about cells, tiles and moves. */
import type { Cell, Move, Rollout, Schedule } from "../api/types";
import { indexOf, isHeld, type Piece, pieceAt, type Terrain } from "../board/terrain";
import { brief, compact, counted, percent, signed } from "./numbers";

export const spaced = (name: string) => name.replaceAll("_", " ");
export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const midSentence = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
export const cellName = ([row, col]: Cell) => `row ${row}, column ${col}`;
export const boardName = (rows: number, cols: number) =>
  `Board of ${counted(rows, "row")} and ${counted(cols, "column")}`;
export const sizeWords = (rows: number, cols: number) => `${rows} × ${cols}`;

const list = new Intl.ListFormat("en-GB");

/** The keys in a bit mask over `colors`: "the blue and gold keys". */
export function keyWords(colors: string[], held: number): string {
  const names = colors.filter((_, bit) => held & (1 << bit));
  return names.length ? `the ${list.format(names)} key${names.length > 1 ? "s" : ""}` : "no key";
}

function lockWords(piece: Piece, held: number): string {
  const name = `${piece.color} ${piece.kind}`;
  if (piece.kind === "key") return isHeld(piece, held) ? `${name}: taken` : name;
  if (!piece.bit) return `${name}: there is no key for it`;
  return isHeld(piece, held) ? `${name}: open` : `${name}: a wall without its key`;
}

function windWords({ direction, chances }: NonNullable<Piece["wind"]>): string {
  const strengths = chances.flatMap((chance, strength) => (chance > 0 ? [strength] : []));
  const range = strengths.length > 1 ? `${strengths[0]} to ${strengths.at(-1)}` : strengths[0];
  return `wind pushes ${direction} by ${range}`;
}

function kindWords(piece: Piece, held: number): string | null {
  const pay = signed(piece.reward);
  switch (piece.kind) {
    case "goal":
    case "pit":
      return `${piece.kind}: ${pay}, ends the episode`;
    case "cliff":
      return `cliff: ${pay}, back to the start`;
    case "portal":
      return `portal: ${pay}, jumps to exit ${piece.to}`;
    case "key":
    case "door":
      return lockWords(piece, held);
    case "floor":
      return null;
    default:
      return piece.kind;
  }
}

/** What a tile does, or null for plain floor. */
export function describePiece(piece: Piece, held = 0): string | null {
  const traits = [
    kindWords(piece, held),
    piece.isExit && `exit ${piece.symbol}, where a portal leads`,
    piece.pays && `pays ${signed(piece.reward)}${piece.kind === "key" ? " once" : ""}`,
    piece.reward_std && `noise ±${brief(piece.reward_std)}`,
    piece.slip && `ice: ${percent(piece.slip)} of moves slip`,
    piece.slip === 0 && "firm: no move slips",
    piece.wind && windWords(piece.wind),
    piece.mirrored && "mirror: reverses every move",
  ].filter(Boolean);
  return traits.length ? sentence(traits.join("; ")) : null;
}

export function describeSchedule(value: number | Schedule): string {
  if (typeof value === "number" || value.start === value.end) return "Stays constant";
  const [verb, end] = [value.end < value.start ? "Falls" : "Rises", brief(value.end)];
  const time = `${compact(value.over)} ${value.per ?? "episode"}s`;
  return value.kind === "linear"
    ? `${verb} to ${end} over ${time}`
    : `${verb} towards ${end}, on a scale of ${time}`;
}

/** What a move had to do with a key or a door, if anything. `before` is the keys held before it. */
export function lockEvent(move: Move, before: number, terrain: Terrain): string | null {
  const piece = pieceAt(terrain, indexOf(terrain, move.landed));
  if (piece.kind === "key" && !isHeld(piece, before)) return `took the ${piece.color} key`;
  return piece.kind === "door" && !move.bumped ? `entered the ${piece.color} door` : null;
}

export function describeMove(move: Move, lockEvent?: string | null): string {
  const heading = spaced(move.heading);
  const turned = move.heading !== move.action && !move.jumped;
  const events = [
    `chose ${spaced(move.action)}`,
    turned && (move.slipped ? `slipped ${heading}` : `was mirrored ${heading}`),
    move.bumped && "was blocked",
    move.jumped && "took the portal",
    move.fell && "fell off the cliff",
    lockEvent,
  ].filter(Boolean);
  const cut = move.truncated ? " The episode was cut short." : "";
  const ending = move.terminated ? " That ended the episode." : cut;
  const reward = signed(move.reward);
  return `From ${cellName(move.cell)} it ${events.join(", ")} and got ${reward}.${ending}`;
}

/** The same, to somebody who plays by hand. */
export const describeOwnMove = (move: Move, lockEvent?: string | null) =>
  describeMove(move, lockEvent).replace(" it ", " you ").replaceAll(" was ", " were ");

export function describeRollout({ moves, total_reward, success, truncated }: Rollout): string {
  const length = counted(moves.length, "move");
  const failure = truncated ? `had not arrived after ${length}` : `ended in a pit after ${length}`;
  const outcome = success ? `reached the goal in ${length}` : failure;
  return `It ${outcome}, for a return of ${signed(total_reward)}.`;
}
