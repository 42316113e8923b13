/** The server's signs, which say what a cell looks like: a bit for each blocked side. */

export const SIDES = ["up", "right", "down", "left"] as const;

/** In a table of signs, a cell where the agent takes no action. */
export const NO_SIGN = 255;

export const sidesOf = (sign: number) => SIDES.filter((_, bit) => (sign >> bit) & 1);

/** A sign keeps its letter from world to world. */
export const letterOf = (sign: number) => String.fromCharCode(65 + sign);

/** What an agent's sensors say now. Null if it has none. */
export type Sensing = {
  reading: number;
  /** The sides that read wrongly, as a sign has them. */
  wrong: number;
} | null;

export const sensingOf = (reading: number, truth = reading): Sensing => ({
  reading,
  wrong: truth === NO_SIGN ? 0 : reading ^ truth,
});

export const PLACES = { up: "above", right: "on the right", down: "below", left: "on the left" };
const list = new Intl.ListFormat("en-GB");

export function wallWords(sign: number): string {
  const sides = sidesOf(sign).map((side) => PLACES[side]);
  if (!sides.length) return "no walls";
  return `${sides.length > 1 ? "walls" : "a wall"} ${list.format(sides)}`;
}

export function sensingWords(sensing: Sensing): string {
  if (!sensing) return "nothing";
  const wrong = sidesOf(sensing.wrong);
  const doubt = wrong.length ? ` (misread: ${wrong.join(", ")})` : "";
  return wallWords(sensing.reading) + doubt;
}
