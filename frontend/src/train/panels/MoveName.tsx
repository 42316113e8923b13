import { directionOf } from "../../board/terrain";
import { Icon } from "../../controls/Icon";
import { spaced } from "../../text/words";

export function MoveIcon({ move }: { move: string }) {
  const [dx, dy] = directionOf(move);
  return <Icon name={dx || dy ? "arrow" : "stay"} turn={Math.atan2(dy, dx)} />;
}

export function MoveName({ move }: { move: string }) {
  return (
    <span class="move-name">
      <MoveIcon move={move} /> {spaced(move)}
    </span>
  );
}
