/** The colours of everything drawn on a canvas, in both themes. */
import { type RampName, SHADES } from "./scale";
import { isHeld, type Piece } from "./terrain";

/** A fill in the two forms that a canvas takes, and the ink that can be read on it. */
export interface Paint {
  css: string;
  pixel: number;
  ink: string;
}

type Rgb = [number, number, number];

export const FONT = '"Inter Variable", system-ui, sans-serif';
export const DARK_INK = "#000000";
export const LIGHT_INK = "#ffffff";
/** The luminance at which both inks have the same contrast. */
const INK_SWITCH = 0.179;

const rgbOf = (hex: string) =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as Rgb;

function paintOf([r, g, b]: Rgb): Paint {
  const linear = (channel: number) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  return {
    css: `rgb(${r} ${g} ${b})`,
    pixel: new Uint32Array(Uint8Array.of(r, g, b, 255).buffer)[0] ?? 0,
    ink: luminance > INK_SWITCH ? DARK_INK : LIGHT_INK,
  };
}

const paint = (hex: string) => paintOf(rgbOf(hex));
export const pixelOf = (hex: string) => paint(hex).pixel;

function ramp(stops: string[]): Paint[] {
  const colours = stops.map(rgbOf);
  return Array.from({ length: SHADES }, (_, shade) => {
    const place = (shade / (SHADES - 1)) * (colours.length - 1);
    const stop = Math.min(Math.floor(place), colours.length - 2);
    const [from, to] = colours.slice(stop, stop + 2) as [Rgb, Rgb];
    const mix = (at: 0 | 1 | 2) => Math.round(from[at] + (to[at] - from[at]) * (place - stop));
    return paintOf([mix(0), mix(1), mix(2)]);
  });
}

function ramps(zero: string, good: string[], bad: string[], neutral: string[]) {
  return {
    diverging: ramp([...bad.toReversed(), zero, ...good]),
    good: ramp([zero, ...good]),
    bad: ramp([zero, ...bad]),
    neutral: ramp([zero, ...neutral]),
  } satisfies Record<RampName, Paint[]>;
}

export const LIGHT = {
  /** How many times the usual size a chart's type and lines are, and the largest cell. */
  magnify: 1,
  background: "#f5f6f8",
  text: "#1c2330",
  muted: "#586274",
  line: "#e1e5eb",
  good: "#1763b0",
  bad: "#ad4e08",
  wrong: "#b0186f",
  portal: "#6b3fc9",
  frost: "#1583a8",
  agent: "#ffc933",
  fence: "#2b323f",
  /** For the terms of an explanation, as in styles/explain.css. No ramp has these hues. */
  tones: ["#6d28d9", "#04756a", "#be185d", "#5c6b00", "#3d4757"],
  card: paint("#ffffff"),
  floor: paint("#e6e9ee"),
  wall: paint("#39414f"),
  ice: paint("#d5edf5"),
  cliff: paint("#7c3a0a"),
  goalDot: paint("#0b3f78"),
  ramps: ramps("#f0efed", ["#8db7e0", "#1763b0"], ["#f3c493", "#e0801f"], ["#d9c9ad", "#85683f"]),
};

export type Palette = typeof LIGHT;

export const TONES = LIGHT.tones.length;

export const DARK: Palette = {
  magnify: 1,
  background: "#11151c",
  text: "#e8ecf2",
  muted: "#9ca7b8",
  line: "#2a3240",
  good: "#7db8f5",
  bad: "#f5a55a",
  wrong: "#ff7ac2",
  portal: "#bfa3ff",
  frost: "#7fd6f0",
  agent: "#ffc933",
  fence: "#c3ccda",
  tones: ["#c4a7ff", "#3fdcc4", "#ff8fb8", "#c5d94a", "#d5dce8"],
  card: paint("#181d26"),
  floor: paint("#232a36"),
  wall: paint("#667083"),
  ice: paint("#1f3b4a"),
  cliff: paint("#5e2c08"),
  goalDot: paint("#d4e9ff"),
  ramps: ramps("#2a303b", ["#245d9b", "#5aa7f2"], ["#85501f", "#e68a2e"], ["#6e5f47", "#dcc59c"]),
};

/** A tile's own colour. Without room for an icon, goals and pits need a strong one. */
export function piecePaint(piece: Piece, palette: Palette, hasIcon: boolean, held = 0): Paint {
  if (piece.kind === "door" && !isHeld(piece, held)) return palette.wall;
  switch (piece.kind) {
    case "wall":
      return palette.wall;
    case "cliff":
      return palette.cliff;
    case "goal":
      return hasIcon ? palette.card : palette.goalDot;
    case "pit":
      return hasIcon ? palette.card : palette.cliff;
    default:
      return piece.slip ? palette.ice : palette.floor;
  }
}
