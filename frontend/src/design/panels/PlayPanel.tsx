import { sensingWords } from "../../board/signs";
import { Trouble } from "../../shell/parts";
import { optimumName } from "../../text/grades";
import { count, counted, precise } from "../../text/numbers";
import { describeOwnMove, lockEvent } from "../../text/words";
import { plan } from "../draft";
import type { Played } from "../requests";
import { terrain } from "../state/answer";
import { act, isOver, playError, played, startGame } from "../state/play";
import { isInTheDark } from "../state/scene";
import { bareSensing, isBound } from "../state/sight";
import { Facts } from "./Facts";
import { MovePad } from "./MovePad";

const EQUAL_WITHIN = 1e-6;

function verdict({ discounted_return: mine, best_value: best }: Played): string {
  if (best === null) return "";
  const lead = mine - best;
  if (Math.abs(lead) <= EQUAL_WITHIN * Math.max(1, Math.abs(best))) return "Nothing does better.";
  const sight = isBound.value ? " with full sight" : "";
  if (lead > 0) return `With luck, you beat the best possible average${sight}.`;
  return `That is ${precise(-lead)} short of the best possible${sight}.`;
}

function story(game: Played): string {
  const [last, length] = [game.moves.at(-1), counted(game.steps, "move")];
  if (game.success) return `You reached the goal in ${length}. ${verdict(game)}`;
  if (game.terminated) return `You ended in a pit after ${length}. ${verdict(game)}`;
  if (game.truncated) return `The episode was cut short after ${length}.`;
  if (isInTheDark.value) {
    const paid = last ? `That paid ${precise(last.reward)}. ` : "";
    return `${paid}You see ${sensingWords(bareSensing.value ?? null)}.`;
  }
  if (!last) return "Your move.";
  const event = lockEvent(last, game.moves.at(-2)?.held ?? 0, terrain.value);
  return describeOwnMove(last, event);
}

export function PlayPanel() {
  const game = played.value;
  const { moves, gamma } = plan.value.rules;
  const facts = {
    "Your return": precise(game?.discounted_return),
    [optimumName(isBound.value)]: precise(isInTheDark.value ? null : game?.best_value),
    Moves: count(game?.steps),
    ...(gamma < 1 && { "Yours, undiscounted": precise(game?.total_reward) }),
  };
  return (
    <section class="panel play-panel">
      <h2>Play it yourself</h2>
      <Facts facts={facts} />
      <div class="narration" role="status">
        <Trouble error={playError.value} />
        {game && <p class={isOver.value ? "outcome" : "about"}>{story(game)}</p>}
      </div>
      <MovePad label="Make a move" moves={moves} disabled={!game || isOver.value} onPress={act} />
      <button type="button" class="button" onClick={startGame}>
        Start again
      </button>
    </section>
  );
}
