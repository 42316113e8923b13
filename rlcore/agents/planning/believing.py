"""QMDP's loop: weigh Q* by the belief, act, predict, update (Littman, Cassandra & Kaelbling 1995).

    a = argmax Σ b(s) Q*(s, a)

Taking V*(s) from each Q*(s, a) changes no choice, and leaves exact zeros for the optimal actions.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from rlcore.agents.journal import EXPLORING, GREEDY, STEERED, TIED, UNDECIDED
from rlcore.agents.planning.bayes_filter import (
    Belief,
    Rules,
    copy_to,
    predict,
    spread,
    update,
)
from rlcore.arrays import Floats, Records
from rlcore.chance import Stream, pick
from rlcore.exact.optimal import Optimum
from rlcore.kernels import inline, kernel, subroutine
from rlcore.mdp.players import Loop, Player, compile_player
from rlcore.mdp.sampling import Environment, elapsed, observe, reset, step
from rlcore.mdp.senses import BEGINS

TIE = 1e-9  # scores that differ by less than this share of their size are equal

NOTES = np.dtype(
    [(name, "i8") for name in ("steered", "choice", "has_looked", "began")]
    + [("chance", "f8"), ("evidence", "f8")]
)


class Mind(NamedTuple):
    rules: Rules
    merits: Floats  # [K, S, A] each table breaks the ties that those before it leave
    epsilon: float
    predicted: Belief
    belief: Belief
    scores: Floats  # [A]
    shares: Floats  # [A] the chance of each action, in the latest choice


class Diary(NamedTuple):
    """What is kept only to be shown."""

    before: Belief  # by which it chose its latest action
    habits: Floats  # [S, A] Σ b(s) π(a | b) over its steps
    notes: Records  # [1]


def merits_of(optimum: Optimum) -> Floats:
    """The advantages. At γ = 1 an infinite Q* outweighs them all, however slight the chance of it,
    and of actions that remain tied, those that cannot circle for ever come first.
    """
    is_finite = np.isfinite(optimum.q) & np.isfinite(optimum.values)[:, None]
    advantages = np.zeros(optimum.q.shape)
    np.subtract(optimum.q, optimum.values[:, None], advantages, where=is_finite & ~optimum.actions)
    if optimum.mdp.gamma < 1:
        return advantages[None]
    endless = np.isposinf(optimum.q).astype(np.float64) - np.isneginf(optimum.q)
    return np.stack([endless, advantages, optimum.policy > 0])


@subroutine
def weigh(mind: Mind) -> float:
    """Share the choice among the best actions, but for ε. Returns how many those are."""
    scores, shares, n_actions = mind.scores, mind.shares, len(mind.shares)
    shares[:] = 1.0
    for merit in mind.merits:
        scores[:] = 0.0
        for state in mind.belief.states[: mind.belief.size[0]]:
            for action in range(n_actions):
                scores[action] += mind.belief.chances[state] * merit[state, action]
        best = -np.inf
        for action in range(n_actions):
            best = max(best, scores[action]) if shares[action] else best
        for action in range(n_actions):
            shares[action] *= scores[action] >= best - TIE * abs(best)
    count = shares.sum()
    for action in range(n_actions):
        shares[action] = (1 - mind.epsilon) * shares[action] / count + mind.epsilon / n_actions
    return float(count)


@inline
def perceive(mind: Mind, action: int, reading: int) -> float:
    """One step of the filter. Returns the chance that it gave the reading."""
    if action == BEGINS:
        spread(mind.rules.starts, mind.predicted)
    else:
        predict(mind.rules, mind.belief, action, mind.predicted)
    return update(mind.rules, mind.predicted, reading, mind.belief)


@inline
def _act(mind: Mind, reading: int, last_action: int, stream: Stream) -> int:
    perceive(mind, np.int64(last_action), reading)  # type: ignore[arg-type]
    weigh(mind)
    return pick(stream, mind.shares, 0, len(mind.shares))


@dataclass(frozen=True, eq=False)
class Believer(Player):
    loop: ClassVar[Loop] = compile_player("believer", _act)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """It never changes, so copies of a run share it, and with it their grade."""
        return self


@kernel
def live(
    env: Environment, mind: Mind, diary: Diary, stream: Stream, until_step: int, until_episode: int
) -> None:
    notes = diary.notes[0]
    if not notes["has_looked"]:
        update(mind.rules, mind.predicted, observe(env), mind.belief)
        notes["has_looked"] = True
    while elapsed(env)[0] < until_step and elapsed(env)[1] < until_episode:
        action = _choose(mind, diary, stream)
        reading, _, terminated, truncated = step(env, action)
        notes["began"] = terminated or truncated
        if terminated or truncated:
            action, reading = BEGINS, reset(env)
        notes["evidence"] = perceive(mind, action, reading)


@inline
def _choose(mind: Mind, diary: Diary, stream: Stream) -> int:
    n_best = weigh(mind)
    copy_to(mind.belief, diary.before)
    for action, share in enumerate(mind.shares):
        if share:
            for state in mind.belief.states[: mind.belief.size[0]]:
                diary.habits[state, action] += share * mind.belief.chances[state]
    notes = diary.notes[0]
    chosen, notes["steered"] = int(notes["steered"]), UNDECIDED
    if chosen == UNDECIDED:
        chosen = pick(stream, mind.shares, 0, len(mind.shares))
        is_best = mind.shares[chosen] > mind.epsilon / len(mind.shares)
        notes["choice"] = (GREEDY if n_best == 1 else TIED) if is_best else EXPLORING
    else:
        notes["choice"] = STEERED
    notes["chance"] = mind.shares[chosen]
    return chosen
