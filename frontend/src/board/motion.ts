/** How a move looks while it happens. The server says what happened; this only acts it out. */
import type { Cell, Move } from "../api/types";
import { directionOf, sameCell } from "./terrain";

/** A place in cells, which may lie between them, and a size: 1 is whole, 0 has vanished. */
export interface Pose {
  at: Cell;
  scale: number;
}

const LEAN = 0.22;
const BOUNCE = 0.32;

function nudged([row, col]: Cell, move: string, distance: number): Pose {
  const [dx, dy] = directionOf(move);
  return { at: [row + dy * distance, col + dx * distance], scale: 1 };
}

const whole = (at: Cell): Pose => ({ at, scale: 1 });
const vanished = (at: Cell): Pose => ({ at, scale: 0 });

function keyPoses(move: Move, rest: Cell): Pose[] {
  const poses = [whole(move.cell)];
  // It sets off the way it chose, so that a slip is seen to be one.
  if (move.slipped) poses.push(nudged(move.cell, move.action, LEAN));
  if (move.jumped) poses.push(vanished(move.cell), vanished(move.landed));
  else if (sameCell(move.cell, move.landed)) poses.push(nudged(move.cell, move.heading, BOUNCE));
  poses.push(whole(move.landed));
  if (!sameCell(move.landed, rest)) poses.push(vanished(move.landed), vanished(rest), whole(rest));
  return poses;
}

/** The pose at `progress`, from 0 to 1, through a move that leaves the agent on `rest`. */
export function poseAt(move: Move, rest: Cell, progress: number): Pose {
  if (progress >= 1) return whole(rest);
  const poses = keyPoses(move, rest);
  const place = Math.max(progress, 0) * (poses.length - 1);
  const [from, to] = poses.slice(Math.floor(place)) as [Pose, Pose];
  const eased = (1 - Math.cos((place % 1) * Math.PI)) / 2;
  const mix = (a: number, b: number) => a + (b - a) * eased;
  const at: Cell = [mix(from.at[0], to.at[0]), mix(from.at[1], to.at[1])];
  return { at, scale: mix(from.scale, to.scale) };
}
