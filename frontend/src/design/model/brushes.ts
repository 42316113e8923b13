/** What each brush does to the tile under it. */
import {
  DEFAULT_COLOR,
  type Direction,
  type Entry,
  FLOOR,
  type Kind,
  sameEntry,
  tidy,
} from "./legend";

export type BrushId = Kind | "fence" | "ice" | "wind" | "mirror" | "reward" | "copy";

/** A brush reads only the settings that concern it. */
export interface Brush {
  id: BrushId;
  /** Null leaves the reward at its default, or under the reward brush as it is. */
  reward: number | null;
  noise: number;
  slip: number;
  /** Where wind blows; for a fence, the side of the cell that the keyboard puts it on. */
  direction: Direction;
  strength: number;
  /** The chance that the wind blows at all. */
  chance: number;
  color: string;
  copied: Entry;
}

export interface Ink {
  over(tile: Entry): Entry;
  /** Whether it wipes out all that the cell was, a portal's exit included. */
  wipes: boolean;
}

export function newBrush(id: BrushId): Brush {
  const wind = { direction: id === "fence" ? "right" : "up", strength: 1, chance: 1 } as const;
  const reward = id === "reward" ? -5 : null;
  return { id, reward, noise: 0, slip: 0.5, ...wind, color: DEFAULT_COLOR, copied: FLOOR };
}

const MOVED_FROM: Kind[] = ["floor", "start", "key", "door"];
const isMovedFrom = ({ kind }: Entry) => MOVED_FROM.includes(kind);

/** What belongs to the ground, and so stays when something is set on it. */
const groundOf = (tile: Entry) =>
  isMovedFrom(tile) ? { slip: tile.slip, wind: tile.wind, mirrored: tile.mirrored } : {};

export const stamp = (entry: Entry): Ink => ({ over: () => entry, wipes: true });

const setOn = (entry: Entry): Ink => ({
  over: (tile) => ({ ...groundOf(tile), ...entry }),
  wipes: false,
});

const adding = (fields: Partial<Entry>, suits = isMovedFrom): Ink => ({
  over: (tile) => (suits(tile) ? { ...tile, ...fields } : tile),
  wipes: false,
});

function windOf({ direction, strength, chance }: Brush): Entry["wind"] {
  if (!strength || !chance) return null;
  if (chance === 1) return [direction, strength];
  const calm = Number((1 - chance).toPrecision(12));
  return [direction, [calm, ...new Array<number>(strength - 1).fill(0), chance]];
}

/** Fences and portals are placed by other means: their ink is only what their swatch shows. */
export function inkOf(brush: Brush): Ink {
  const { id, reward, noise: reward_std, color } = brush;
  switch (id) {
    case "floor":
    case "fence":
      return stamp(FLOOR);
    case "wall":
      return stamp({ kind: id });
    case "copy":
      return stamp(brush.copied);
    case "start":
      return setOn({ kind: id });
    case "door":
      return setOn({ kind: id, color });
    case "key":
      return setOn({ kind: id, color, reward });
    case "ice":
      return adding({ slip: brush.slip });
    case "wind":
      return adding({ wind: windOf(brush) });
    case "mirror":
      return adding({ mirrored: true });
    case "reward": {
      const fields = reward === null ? { reward_std } : { reward, reward_std };
      return adding(fields, ({ kind }) => kind !== "wall");
    }
    default:
      return stamp({ kind: id, reward, reward_std });
  }
}

/** The tile that a brush makes of plain floor. */
export const sampleOf = (brush: Brush) => tidy(inkOf(brush).over(FLOOR));

function likeliestBrush(tile: Entry): BrushId {
  if (tile.kind !== "floor") return tile.kind;
  if (tile.wind) return "wind";
  if (tile.slip != null) return "ice";
  if (tile.mirrored) return "mirror";
  return tile.reward != null || tile.reward_std ? "reward" : "floor";
}

/** The brush that paints a tile: an ordinary one if any can, or else an exact copy. */
export function brushFor(tile: Entry): Brush {
  const plain = newBrush(likeliestBrush(tile));
  const [direction, force] = tile.wind ?? [plain.direction, plain.strength];
  const [strength, chance] = Array.isArray(force) ? [force.length - 1, force.at(-1)] : [force, 1];
  const brush = {
    ...plain,
    reward: tile.reward ?? null,
    noise: tile.reward_std ?? 0,
    slip: tile.slip ?? plain.slip,
    color: tile.color ?? plain.color,
    ...{ direction, strength, chance: chance ?? 1 },
  };
  return sameEntry(sampleOf(brush), tile) ? brush : { ...newBrush("copy"), copied: tile };
}
