/** The board for a screen reader: the cell that it is on, and buttons for those with no keys. */
import { useMemo } from "preact/hooks";
import type { Cell } from "../api/types";
import type { Scene } from "./scene";
import { PLACES, SIDES } from "./signs";
import { describeCell } from "./speech";

/** The latest request to hear a cell. Each is a new object, so that it is read afresh. */
export interface Asking {
  isAtEdge?: boolean;
}

interface Props {
  scene: Scene;
  cell: Cell | undefined;
  asking: Asking | null;
  measure?: string;
  isChanging?: boolean;
  /** The cells are too small for their arrows, which have therefore not been fetched. */
  lacksArrows: boolean;
  onStep(side: string): void;
}

export function Reading({ scene, cell, asking, measure, isChanging, lacksArrows, onStep }: Props) {
  // While the numbers change by themselves, a cell is read only when that is asked for.
  const words = useMemo(
    () => cell && describeCell(scene, cell, measure),
    [cell?.join(), asking, measure, scene.terrain, isChanging || scene],
  );
  return (
    <div class="unseen">
      <p aria-live="polite" aria-atomic="true">
        {words && asking?.isAtEdge && "Edge. "}
        {words}
        {words && lacksArrows && " Zoom in for the best action."}
      </p>
      {SIDES.map((side) => (
        <button key={side} type="button" tabIndex={-1} onClick={() => onStep(side)}>
          Cell {PLACES[side]}
        </button>
      ))}
    </div>
  );
}
