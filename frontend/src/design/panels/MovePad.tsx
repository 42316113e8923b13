import { directionOf } from "../../board/terrain";
import { Icon } from "../../controls/Icon";
import { sentence, spaced } from "../../text/words";
import type { MoveName } from "../model/plan";

interface Props {
  label: string;
  moves: readonly MoveName[];
  /** If given, the buttons are switches, and these are on. */
  chosen?: MoveName[];
  disabled?: boolean;
  onPress(move: MoveName): void;
}

/** A button for each move, each where it points. */
export function MovePad({ label, moves, chosen, disabled, onPress }: Props) {
  return (
    <fieldset class="move-pad" aria-label={label}>
      {moves.map((move) => {
        const [dx, dy] = directionOf(move);
        return (
          <button
            key={move}
            type="button"
            class="button"
            style={{ gridArea: `${dy + 2} / ${dx + 2}` }}
            aria-label={sentence(spaced(move))}
            title={sentence(spaced(move))}
            aria-pressed={chosen?.includes(move)}
            disabled={disabled}
            onClick={() => onPress(move)}
          >
            <Icon name={dx || dy ? "arrow" : "stay"} turn={Math.atan2(dy, dx)} />
          </button>
        );
      })}
    </fieldset>
  );
}
