import type { Unpacked } from "./packet";
export type Cell = [row: number, col: number];
type N = number | null;
export interface Tile {
  kind: "floor" | "wall" | "start" | "goal" | "pit" | "cliff" | "portal";
  reward: number;
  reward_std: number;
  slip: N;
  mirrored: boolean;
  wind: null | { direction: string; chances: number[] };
  to: string | null;
}
export interface World {
  name?: string;
  description?: string;
  grid: string[];
  legend?: Record<string, { reward?: N }>;
  fences?: [number, number, "right" | "down"][];
  moves?: string[];
  slip?: number;
  step_reward?: number;
  gamma?: number;
}
export interface Preset {
  id: string;
  name: string;
  teaches: string;
  source: string;
  world: World;
  tiles: Record<string, Tile>;
}
export interface Schedule {
  kind: "linear" | "exponential";
  start: number;
  end: number;
  over: number;
  per: "episode" | "step";
}
export type ParamValue = unknown;
export type Params = Record<string, ParamValue>;
export interface Param {
  name: string;
  label: string;
  symbol: string | null;
  help: string;
  type: string;
  minimum: N;
  maximum: N;
  log: boolean;
  choices: string[] | null;
  primary: boolean;
}
export type Command = any;
export type RunRequest = any;
export type SpecRequest = any;
export type Spec = any;
export type RunInfo = any;
export type Status = string;
export interface StatusMessage {
  type: "status";
  status: Status;
  error: string | null;
}
export interface View {
  tables: string[];
  cell: Cell | null;
}
export interface Move {
  step: number;
  cell: Cell;
  action: string;
  heading: string;
  landed: Cell;
  to: Cell;
  reward: number;
  slipped: boolean;
  bumped: boolean;
  fell: boolean;
  jumped: boolean;
  terminated: boolean;
  truncated: boolean;
}
export interface Rollout {
  moves: Move[];
  total_reward: number;
  success: boolean;
  truncated: boolean;
}
export interface Grade {
  step: number;
  policy_value: N;
  optimal_value: N;
  optimal: boolean;
  success_rate: number;
  value_error: N;
  arrows: number;
  wrong_arrows: number;
}
export interface CellReport {
  cell: Cell;
  value: N;
  q: N[] | null;
  policy: number[];
  tried: number[] | null;
  true_value: N;
  true_q: N[];
  optimal: boolean[];
}
export type Frame = Unpacked<{
  type: "frame";
  status: Status;
  error: string | null;
  speed: N;
  steps: number;
  episodes: number;
  metrics: Record<string, unknown>;
  grade: Grade | null;
  agent: Cell | null;
  moves: Move[];
  path: Cell[];
  cell: CellReport | null;
}>;
export type Solution = Unpacked<{
  tiles: Record<string, Tile>;
  start_value: N;
  path: Cell[];
  diagnostics: { code: string; message: string; cells: Cell[] }[];
}>;
export interface Curves {
  type: "curve";
  curve: { episode: number; count: number; return_mean: number; length_mean: number }[];
  grades: { step: number; policy_value: N; value_error: N }[];
  sweeps: { step: number; count: number; delta: N; improvements: number }[];
}
