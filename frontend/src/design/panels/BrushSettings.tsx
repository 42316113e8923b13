/** The settings of the brush in hand. They are held within limits, so no stroke spoils the world. */
import type { ComponentType } from "preact";
import { clamp } from "../../board/camera";
import { ChoiceField, NumberField, OptionalField } from "../../controls/fields";
import { brief } from "../../text/numbers";
import type { BrushId } from "../model/brushes";
import { DEFAULT_COLOR, DEFAULT_REWARDS, type Direction, type Kind } from "../model/legend";
import { terrain } from "../state/answer";
import { adjustBrush, brush } from "../state/kit";
import { keyCursor } from "../state/pen";

const UNIT = { low: 0, high: 1 };
const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
const COLORS = [DEFAULT_COLOR, "blue", "purple", "green"];
const [MAX_REWARD, MAX_WIND] = [1e9, 15];

function Reward() {
  const { id, reward } = brush.value;
  const usual = DEFAULT_REWARDS[id as Kind];
  const otherwise = id === "reward" ? "as it is" : "a step's";
  return (
    <OptionalField
      label="Reward"
      placeholder={usual ? brief(usual) : otherwise}
      value={reward}
      onChange={(value) => adjustBrush({ reward: value && clamp(value, -MAX_REWARD, MAX_REWARD) })}
    />
  );
}

const Noise = () => (
  <NumberField
    label="Noise"
    symbol="σ"
    value={brush.value.noise}
    onChange={(value) => adjustBrush({ noise: clamp(value, 0, MAX_REWARD) })}
  />
);

const Slip = () => (
  <NumberField
    label="Slip on it"
    span={UNIT}
    value={brush.value.slip}
    onChange={(value) => adjustBrush({ slip: clamp(value, 0, 1) })}
  />
);

const Way = ({ label }: { label: string }) => (
  <ChoiceField
    label={label}
    choices={DIRECTIONS}
    value={brush.value.direction}
    onChange={(direction) => adjustBrush({ direction })}
  />
);

/** A pointer shows the side itself. */
const Side = () => (keyCursor.value ? <Way label="Side of the cell" /> : null);

const Wind = () => (
  <>
    <Way label="Blows" />
    <NumberField
      label="Strength"
      integer
      value={brush.value.strength}
      onChange={(value) => adjustBrush({ strength: clamp(Math.round(value), 0, MAX_WIND) })}
    />
    <NumberField
      label="Chance that it blows"
      value={brush.value.chance}
      onChange={(value) => adjustBrush({ chance: clamp(value, 0, 1) })}
    />
  </>
);

/** The world's own colours come first, as it may have only so many. */
function Colour() {
  const used = terrain.value.pieces.flatMap(({ color }) => color ?? []);
  const offered = [...new Set([...used, ...COLORS])].slice(0, COLORS.length);
  return (
    <ChoiceField
      label="Colour"
      choices={[...new Set([...offered, brush.value.color])]}
      value={brush.value.color}
      onChange={(color) => adjustBrush({ color })}
    />
  );
}

const SETTINGS: Partial<Record<BrushId, ComponentType[]>> = {
  goal: [Reward, Noise],
  pit: [Reward, Noise],
  cliff: [Reward, Noise],
  portal: [Reward, Noise],
  reward: [Reward, Noise],
  ice: [Slip],
  wind: [Wind],
  fence: [Side],
  key: [Colour, Reward],
  door: [Colour],
};

export function BrushSettings() {
  return (
    <>
      {SETTINGS[brush.value.id]?.map((Setting) => (
        <Setting key={Setting} />
      ))}
    </>
  );
}
