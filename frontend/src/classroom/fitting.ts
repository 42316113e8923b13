/** How large the wall's tiles can be with all of them in sight. Sizes are in CSS pixels. */

export const GAP = 6;
/** A tile's border and padding, across. */
const SIDES = 10;
/** From this width a tile has larger type, and room for its algorithm and status in words. */
export const ROOMY = 210;
/** The height that a tile's border, padding and two lines of text take. */
export const frameOf = (tile: number) => (tile < ROOMY ? 36 : 56);
/** Below this nothing could be read, so the wall scrolls instead. */
const NARROWEST = 88;
const LOWEST_BOARD = 26;
const WIDEST = 560;

export interface Fit {
  columns: number;
  tile: number;
  board: { width: number; height: number };
}

/** `shape` is a board's height over its width. */
export function fit(count: number, room: { width: number; height: number }, shape: number): Fit {
  const most = Math.max(1, Math.floor((room.width + GAP) / (NARROWEST + GAP)));
  const fits = Array.from({ length: Math.max(1, Math.min(count, most)) }, (_, at): Fit => {
    const [columns, rows] = [at + 1, Math.ceil(count / (at + 1))];
    const tile = Math.min(WIDEST, Math.floor((room.width + GAP) / columns) - GAP);
    const tallest = Math.floor((room.height + GAP) / rows) - GAP - frameOf(tile);
    const width = tile - SIDES;
    return { columns, tile, board: { width, height: Math.min(tallest, Math.ceil(width * shape)) } };
  });
  // The words of a roomy tile are worth a somewhat smaller board.
  const merit = ({ tile, board }: Fit) => board.height * (tile < ROOMY ? 1 : 1.25);
  const best = fits.reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const least = Math.min(LOWEST_BOARD, (NARROWEST - SIDES) * shape);
  if (best.board.height >= least) return best;
  const densest = fits.at(-1) as Fit;
  return {
    ...densest,
    board: { ...densest.board, height: Math.ceil(densest.board.width * shape) },
  };
}
