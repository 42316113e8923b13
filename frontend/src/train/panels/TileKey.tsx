import { Thumbnail } from "../../board/Thumbnail";
import { swatchOf } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { describePiece } from "../../text/words";
import { terrain } from "../state/setup";
import { layer } from "../state/view";

const MOST_ENTRIES = 16;

/** What the colours mean and what each tile does. Walls and starts explain themselves. */
export function TileKey() {
  const pieces = terrain.value?.pieces ?? [];
  const entries = pieces
    .filter((piece) => piece.kind !== "wall" && piece.kind !== "start" && describePiece(piece))
    .slice(0, MOST_ENTRIES);
  return (
    <section class="panel">
      <h2>On this board</h2>
      <p class="about">{layer.value.help}.</p>
      <ul class="tile-key">
        {entries.map((piece) => (
          <li key={piece.symbol}>
            <Thumbnail terrain={swatchOf(piece)} palette={palette.value} width={24} height={24} />
            {describePiece(piece)}
          </li>
        ))}
      </ul>
    </section>
  );
}
