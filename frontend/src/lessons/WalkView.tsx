/** The board with the student as its agent. */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board";
import type { Scene } from "../board/scene";
import { sensingWords } from "../board/signs";
import { terrainOf } from "../compare/state/form";
import { isChord, isControlsKey } from "../controls/keyboard";
import { MOVE_KEYS } from "../controls/moveKeys";
import { isHidden } from "../controls/sight";
import { swiping } from "../design/model/swiping";
import { Facts } from "../design/panels/Facts";
import { MovePad } from "../design/panels/MovePad";
import { viewWith } from "../design/state/sight";
import { Button, Trouble } from "../shell/parts";
import { palette } from "../shell/theme";
import { optimumName } from "../text/grades";
import { count, precise, signed } from "../text/numbers";
import { describeOwnMove } from "../text/words";
import { isInTheDark, isWalkOver, move, sensing, startWalk, walk, walkError, walked } from "./walk";

const GLIDE_MS = 180;

const world = computed(() => walk.value?.world);
const terrain = computed(() => world.value && terrainOf(world.value));

const scene = computed((): Scene | undefined => {
  if (isInTheDark.value) return viewWith(sensing.value);
  const game = walked.value;
  const glide = game?.moves.length ? { from: performance.now(), duration: GLIDE_MS } : undefined;
  const agent = game && { cell: game.cell, trail: game.moves, glide };
  return terrain.value && { terrain: terrain.value, held: game?.held, agent };
});

const cellSize = signal(1);
const pen = swiping(() => world.value?.moves ?? [], cellSize, move);

function story(): string {
  const last = walked.value?.moves.at(-1);
  const steer = "You are the agent. Use the arrow keys or the pad, or swipe the board.";
  if (!isInTheDark.value) return last ? describeOwnMove(last) : steer;
  const sight = sensing.value === undefined ? "" : `You see ${sensingWords(sensing.value)}.`;
  return `${last ? `That paid ${precise(last.reward)}.` : steer} ${sight}`;
}

/** Ahead of the board, which would take the arrows to choose a cell. With Shift it still does. */
function listenForMoves() {
  function onKey(event: KeyboardEvent) {
    const action = MOVE_KEYS[event.key];
    if (!action || event.shiftKey || isChord(event) || isControlsKey(event)) return;
    if (!world.value?.moves?.includes(action)) return;
    event.preventDefault();
    move(action);
  }
  addEventListener("keydown", onKey, { capture: true });
  return () => removeEventListener("keydown", onKey, { capture: true });
}

export function WalkView() {
  useLayoutEffect(listenForMoves, []);
  const [now, game] = [walk.value, walked.value];
  if (!now || !scene.value) return null;
  const [last, { moves = [], gamma = 1 }] = [game?.moves.at(-1), now.world];
  const facts = {
    Moves: count(game?.steps),
    "Last reward": signed(last?.reward),
    ...(gamma < 1 && { "Sum of rewards": precise(game?.total_reward) }),
    [gamma < 1 ? `Return, with γ ${gamma}` : "Return"]: precise(game?.discounted_return),
    [optimumName(isHidden(now.world))]: precise(isWalkOver.value ? game?.best_value : null),
  };
  return (
    <main class="train walk">
      <div class="centre">
        <div class="stage">
          <Board
            scene={scene.value}
            palette={palette.value}
            label="The world. The arrow keys move you"
            followed={isInTheDark.value ? undefined : game?.cell}
            pen={pen}
            onCellSize={(size) => (cellSize.value = size)}
          />
        </div>
      </div>
      <section class="side findings play-panel" aria-label="Your episode">
        <MovePad label="Make a move" moves={moves} disabled={isWalkOver.value} onPress={move} />
        <Facts facts={facts} />
        <div class="narration" role="status">
          <Trouble error={walkError.value} />
          <p>{story()}</p>
        </div>
        <Button onClick={() => startWalk(now)}>Start again</Button>
      </section>
    </main>
  );
}
