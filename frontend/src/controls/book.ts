/** The settings with which a preset's source shows its result. The defaults often hide it. */
import type { Params, Preset } from "../api/types";

export type Book = NonNullable<Preset["book"]>;

export const budgetOf = ({ steps, episodes }: Pick<Partial<Book>, "steps" | "episodes">) => ({
  ...(steps && { steps }),
  ...(episodes && { episodes }),
});

/** Whether the two have the same plain values, in whatever order. */
export const areAlike = (a: Params, b: Params) =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
