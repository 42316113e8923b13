import type { World } from "../api/types";
import type { Scene } from "../board/scene";

export function ExportMenu(_: { world: World; scene: Scene | null }) {
  return (
    <button type="button" class="button">
      Export
    </button>
  );
}
