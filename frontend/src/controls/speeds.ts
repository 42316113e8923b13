/** The speeds that a run can be played at. */

/** Steps a second; null is flat out. */
export type Speed = number | null;

const SLOW_SPEEDS = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500];
export const SPEEDS: Speed[] = [...SLOW_SPEEDS, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, null];

const LESSON_SECONDS = 40;
/** A search has its answer early, and each of its steps is worth watching. */
export const SEARCH_SECONDS = 120;

/** The slowest speed at which a budget of steps is over while a class still watches. */
export const lessonPace = (budget: number | null | undefined, seconds = LESSON_SECONDS): Speed =>
  SPEEDS.find((pace) => budget && pace && pace * seconds >= budget) ?? null;
