import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import { type Piece, swatchOf } from "../../board/terrain";
import { palette } from "../../shell/theme";
import { describePiece } from "../../text/words";
import { shownPlan } from "../draft";
import { brushFor } from "../model/brushes";
import { entryOf } from "../model/legend";
import { terrain } from "../state/answer";
import { takeBrush } from "../state/kit";

const MOST_ENTRIES = 16;

/** Every move of a stroke makes new pieces, which must not all be drawn again. */
function Picture({ piece }: { piece: Piece }) {
  const swatch = useMemo(() => swatchOf(piece), [JSON.stringify(piece)]);
  return <Thumbnail terrain={swatch} palette={palette.value} width={24} height={24} />;
}

/** What each tile in the world does. Choosing one paints with it. */
export function TileList() {
  const pieces = terrain.value.pieces
    .filter((piece) => piece.kind !== "wall" && describePiece(piece))
    .slice(0, MOST_ENTRIES);
  const take = (symbol: string) => takeBrush(brushFor(entryOf(shownPlan.peek().legend, symbol)));
  if (!pieces.length) return null;
  return (
    <section class="panel tile-list">
      <h2>On this board</h2>
      <ul class="tile-key">
        {pieces.map((piece) => (
          <li key={piece.symbol}>
            <button type="button" title="Paint with this tile" onClick={() => take(piece.symbol)}>
              <Picture piece={piece} />
              {describePiece(piece)}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
