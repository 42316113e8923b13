/** What the board can show. Plain data: the board knows nothing of where it came from. */

import type { Search } from "../api/explanations";
import type { Table } from "../api/packet";
import type { Cell, Move } from "../api/types";
import type { Viewport } from "./camera";
import type { Palette } from "./palette";
import type { Scale } from "./scale";
import type { Sensing } from "./signs";
import { indexOf, type Terrain } from "./terrain";

export interface Heat {
  scale: Scale;
  /** [rows × cols]; NaN leaves a cell plain. */
  values: Table;
  /** [rows × cols × moves]; splits each cell among its moves, where there is room. */
  byMove?: Table;
  /** [rows × cols]; 0 leaves a cell plain. */
  known?: Table;
}

/** When something plays, on the `performance.now()` clock. */
export interface Span {
  from: number;
  duration: number;
}

export interface Agent {
  /** Where it rests. */
  cell: Cell;
  /** Its latest moves, oldest first. */
  trail: Move[];
  /** It holds other keys than the layer on show, and is drawn faint. */
  isElsewhere?: boolean;
  /** Under partial sight, what it sees where it rests. */
  sensing?: Sensing;
  /** Plays the last of those moves. */
  glide?: Span;
}

/** An outline in one of the palette's tones, around the move's wedge if the cell is split. */
export interface Highlight {
  cell: Cell;
  tone: number;
  action?: string | null;
  letter?: string;
}

/** Marks the cells that look like the agent's, and like a chosen one. */
export interface Sight {
  /** [rows × cols] */
  signs: Table;
  chosen: Cell | null;
  marksAgent: boolean;
}

export type Stride = Pick<Move, "cell" | "landed" | "jumped">;

export interface Scene {
  terrain: Terrain;
  /** The keys held in the layer on show: a bit mask over the terrain's key colours. */
  held?: number;
  heat?: Heat;
  /** [rows × cols × moves] probabilities, scaled to 255. */
  arrows?: Table;
  /** [rows × cols]; 1 marks the cell's arrow as wrong. */
  wrong?: Table;
  path?: Cell[];
  sight?: Sight;
  /** [rows × cols] signs, each shown by a letter. */
  lettered?: Table;
  flagged?: Cell[];
  selected?: Cell | null;
  agent?: Agent | null;
  highlights?: Highlight[];
  /** Cells with a thin outline in the first tone. */
  touched?: Cell[];
  /** An episode, drawn as a line. */
  walk?: Move[];
  /** Moves that are only meant, drawn in the same way. */
  plan?: Stride[];
  /** The search behind the agent's latest move. It grows before the agent glides. */
  tree?: { search: Search; growth?: Span };
}

/** Whether cells of this size are split among their moves. */
export const isSplit = ({ heat }: Pick<Scene, "heat">, size: number) =>
  Boolean(heat?.byMove) && size >= ROOM_FOR.tiles;

/** The cell whose number the agent stands on, or -1. */
export const hiddenIndex = ({ agent, terrain }: Scene) =>
  agent && !agent.isElsewhere ? indexOf(terrain, agent.cell) : -1;

/** All that a drawing function needs beside the scene. The context counts in CSS pixels. */
export interface Surface {
  ctx: CanvasRenderingContext2D;
  view: Viewport;
  palette: Palette;
}

/** The smallest cell, in CSS pixels, that has room for each thing. */
export const ROOM_FOR = {
  arrows: 9,
  icons: 12,
  tiles: 18,
  numbers: 40,
  moveNumbers: 60,
} as const;
