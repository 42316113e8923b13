"""The one loop of every tabular learner: choose, step, update. Methods differ in the update."""

from collections.abc import Callable

import numpy as np

from rlcore.agents.album import Album, photograph
from rlcore.agents.journal import EXPLORING, GREEDY, POLICY, TIED, UNDECIDED
from rlcore.agents.schedules import level
from rlcore.agents.tabular.exploration import EPSILON_GREEDY, FOLLOW, choose, reward_bonus, weigh
from rlcore.agents.tabular.mind import Mind, Step
from rlcore.chance import below
from rlcore.kernels import inline, kernel
from rlcore.mdp.sampling import Environment, elapsed, is_plain, observe, reset, reset_anywhere, step
from rlcore.mdp.tables import best

Update = Callable[[Mind, Step], None]
Loop = Callable[[Environment, Mind, Album, int, int], None]
Time = tuple[int, int]  # steps, episodes

_NEVER = 2**63 - 1, 2**63 - 1


def compile_loop(name: str, update: Update, chooses_first: bool = False) -> Loop:
    """`chooses_first`: the next action is drawn before the update, and then really taken."""

    @inline
    def play(env: Environment, mind: Mind, until: Time, noted_from: Time) -> None:
        journal, explorer, has_columns = mind.journal, mind.explorer, mind.table.shape[1] > 1
        state, action = observe(env), journal.decisions[1]["action"]
        steps, episodes = elapsed(env)
        while steps < until[0] and episodes < until[1]:
            is_noted = steps >= noted_from[0] or episodes >= noted_from[1]
            alpha = level(mind.alpha, steps, episodes)
            epsilon = level(mind.epsilon, steps, episodes)
            if action == UNDECIDED:
                action = _decide(mind, state, epsilon, is_noted)
            if is_noted:
                journal.decisions[0], journal.counts[0]["latest"] = journal.decisions[1], 0
            explorer.tries[np.uint64(state), np.uint64(action)] += 1
            next_state, reward, terminated, truncated = step(env, action)

            next_action = UNDECIDED
            if chooses_first and not terminated:
                next_action = _decide(mind, next_state, epsilon, is_noted)
            column, next_column = action * has_columns, max(next_action, 0) * has_columns
            bonus = reward_bonus(explorer, state, action)
            move = (state, action, column, reward, bonus, next_state, next_column)
            update(mind, Step(*move, terminated, truncated, steps, alpha, epsilon, is_noted))

            state, action = next_state, next_action
            if terminated or truncated:
                state, action = _begin_episode(env, mind)
            steps, episodes = elapsed(env)
        journal.decisions[1]["action"] = action

    def learn(
        env: Environment, mind: Mind, album: Album, until_step: int, until_episode: int
    ) -> None:
        # Only the last step is ever shown, but its action may be chosen in the one before.
        noted_from = until_step - 2, until_episode - 1
        steps, episodes = elapsed(env)
        while steps < until_step and episodes < until_episode:
            stop = min(until_step, photograph(album, mind.table, steps, episodes))
            if _is_usual(env, mind):  # the compiler makes a leaner copy of `play` for this case
                play(env, mind, (min(stop, noted_from[0]), noted_from[1]), _NEVER)
            play(env, mind, (stop, until_episode), noted_from)
            steps, episodes = elapsed(env)

    learn.__qualname__ = name  # each method's machine code is cached under its own name
    # numba's key for that cache is a pickle of the closure. A function that cannot be found by its
    # name is pickled whole, and those bytes differ from one process to the next.
    play.__qualname__ = f"_play_{name}"
    globals()[play.__qualname__] = play
    return kernel(learn)


@inline
def _is_usual(env: Environment, mind: Mind) -> bool:
    return is_plain(env) and mind.table.shape[1] == 4 and mind.explorer.strategy == EPSILON_GREEDY


@inline
def _decide(mind: Mind, state: int, epsilon: float, is_noted: bool) -> int:
    action = choose(mind.explorer, mind.table, state, epsilon)
    if is_noted:
        decision, row = mind.journal.decisions[1], mind.table[state]
        weigh(mind.explorer, row, state, epsilon)
        decision["chance"] = mind.explorer.chances[action]
        decision["choice"] = POLICY if mind.explorer.strategy == FOLLOW else _standing(row, action)
    return action


@inline
def _standing(q: np.ndarray, action: int) -> int:
    equals = 0
    for other in range(len(q)):
        equals += q[other] == q[action]
    return EXPLORING if q[action] < best(q) else TIED if equals > 1 else GREEDY


@inline
def _begin_episode(env: Environment, mind: Mind) -> tuple[int, int]:
    if not mind.starts_anywhere:
        return reset(env), UNDECIDED
    n_actions, decision = len(mind.explorer.chances), mind.journal.decisions[1]
    decision["choice"], decision["chance"] = EXPLORING, 1 / n_actions
    return reset_anywhere(env), below(mind.explorer.stream, n_actions)
