import { messageOf } from "../api/refusal";
import { Button, Trouble } from "../shell/parts";
import { sentence } from "../text/words";
import { closeImport } from "./importing";
import { doubt, gradeTable } from "./tables";

/** For a file in the import dialog that may have been meant as a table to grade. */
export function TableDoubt() {
  if (!doubt.value) return null;
  const { file, error } = doubt.value;
  if (error)
    return (
      <Trouble
        error={`If this is a table to grade, it cannot be read or is for another world. ${sentence(messageOf(error))}`}
      />
    );
  function grade() {
    closeImport();
    gradeTable(file);
  }
  return (
    <div class="sheet-row table-doubt">
      <p>
        <strong>A maze, or a table to grade?</strong> It reads as the maze below, and also fits the
        world on show.
      </p>
      <Button onClick={grade}>Grade it as a table</Button>
    </div>
  );
}
