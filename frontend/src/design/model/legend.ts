/** What symbols stand for, and which symbol suits a new kind of tile. */
import type { Tile, World } from "../../api/types";

export type Legend = NonNullable<World["legend"]>;
export type Kind = Tile["kind"];
export type Direction = NonNullable<Tile["wind"]>["direction"];

/** A legend entry in a form where equal tiles look alike: its kind, and no field at its default. */
export type Entry = Legend[string] & { kind: Kind };

export const FLOOR: Entry = { kind: "floor" };
export const DEFAULT_COLOR = "gold";

export const DEFAULT_KINDS: Partial<Record<string, Kind>> = {
  ".": "floor",
  "#": "wall",
  S: "start",
  G: "goal",
  H: "pit",
  C: "cliff",
};

export const DEFAULT_REWARDS: Partial<Record<Kind, number>> = { goal: 10, pit: -10, cliff: -100 };

export const isGround = ({ kind }: Entry) => kind === "floor" || kind === "start";
const hasColor = ({ kind }: Entry) => kind === "key" || kind === "door";

export function tidy(entry: Entry): Entry {
  const { kind, reward, reward_std, slip, mirrored, wind, to, color } = entry;
  const fields = {
    kind,
    reward: reward === DEFAULT_REWARDS[kind] ? null : reward,
    reward_std: reward_std || null,
    slip,
    mirrored: mirrored || null,
    wind: wind?.[1] ? wind : null,
    to,
    color: hasColor(entry) ? (color ?? DEFAULT_COLOR).toLowerCase() : null,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Entry;
}

export const sameEntry = (a: Entry, b: Entry) =>
  JSON.stringify(tidy(a)) === JSON.stringify(tidy(b));

export function entryOf(legend: Legend, symbol: string): Entry {
  const given = legend[symbol];
  return tidy({ ...given, kind: given?.kind ?? DEFAULT_KINDS[symbol] ?? "floor" });
}

/** The entry as a person would write it under a symbol. */
export function written(symbol: string, entry: Entry): Legend[string] {
  const { kind, ...rest } = tidy(entry);
  return kind === (DEFAULT_KINDS[symbol] ?? "floor") ? rest : { kind, ...rest };
}

function windOf({ wind }: Entry): Tile["wind"] {
  if (!wind) return null;
  const [direction, force] = wind;
  const chances = Array.isArray(force) ? force : [...new Array<number>(force).fill(0), 1];
  return chances.slice(1).some(Boolean) ? { direction, chances } : null;
}

/** The tile to draw, known here so that a stroke need not wait for the server. */
export function tileOf(entry: Entry, stepReward: number): Tile {
  const { kind, reward_std, slip = null, mirrored, to = null, color = null } = entry;
  const reward = entry.reward ?? DEFAULT_REWARDS[kind] ?? stepReward;
  const traits = { slip, mirrored: Boolean(mirrored), wind: windOf(entry) };
  return { kind, reward, reward_std: reward_std ?? 0, ...traits, to, color };
}

const BY_KIND: Record<Kind, string> = {
  floor: "",
  wall: "W",
  start: "s",
  goal: "g",
  pit: "h",
  cliff: "c",
  portal: "PQRT",
  key: "kK",
  door: "dD",
};
const BY_WIND: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };
const SPARE = "abefijlnopqrtuwxyzABEFIJLMNOUVXYZ";
/** Accented Latin letters, then Greek and Cyrillic: more than a legend may hold. */
const FIRST_BEYOND_ASCII = 0xc0;

export const EXIT_SYMBOLS = "123456789";

/** Symbols that hint at what the tile does, so that the grid can be read as text. */
export function hintsFor({ kind, wind, slip, mirrored, reward }: Entry): string {
  if (kind !== "floor") return BY_KIND[kind];
  if (wind) return BY_WIND[wind[0]];
  if (slip) return "~=";
  if (mirrored) return "m";
  if (reward != null) return reward < 0 ? "!-" : "$+";
  return "_";
}

export function freeSymbol(hints: string, isFree: (symbol: string) => boolean): string {
  const hinted = [...hints, ...SPARE].find(isFree);
  if (hinted) return hinted;
  for (let point = FIRST_BEYOND_ASCII; ; point++) {
    const symbol = String.fromCodePoint(point);
    if (/\p{L}/u.test(symbol) && isFree(symbol)) return symbol;
  }
}
