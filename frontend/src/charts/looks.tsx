/** How the things that are compared are told apart: by shape as well as by colour. */
import type { Palette } from "../board/palette";

/** Outlines around the origin, about 8 across: a circle, a square, triangles, a diamond, a cross. */
const SHAPES = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-4.6L4.6 3.6h-9.2z",
  "M0-5l5 5-5 5-5-5z",
  "M0 4.6L4.6-3.6h-9.2z",
  "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
];

export function lookOf(index: number, { good, wrong, tones, card }: Palette) {
  const colours = [good, wrong, tones[1], tones[0], tones[3], tones[4]];
  const colour = colours[index % colours.length] as string;
  const isHollow = Math.floor(index / SHAPES.length) % 2 === 1;
  return {
    colour,
    fill: isHollow ? card.css : colour,
    shape: SHAPES[index % SHAPES.length] as string,
  };
}

export function Marker({ look, palette }: { look: number; palette: Palette }) {
  const { colour, fill, shape } = lookOf(look, palette);
  return (
    <svg class="marker" viewBox="-6 -6 12 12" aria-hidden="true">
      <path d={shape} fill={fill} stroke={colour} />
    </svg>
  );
}
