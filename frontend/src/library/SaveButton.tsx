import type { World } from "../api/types";
import type { Saved } from "../design/draft";

export function SaveButton(_: {
  world: World;
  saved: Saved | null;
  changed?: boolean;
  onSaved(saved: Saved, world: World): void;
}) {
  return (
    <button type="button" class="button">
      Save
    </button>
  );
}
