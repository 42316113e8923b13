"""How a tabular learner chooses its actions. Every method shares these.

ε-greedy     with chance ε any action, otherwise one of the best
Boltzmann    chances in proportion to exp(Q / τ)
UCB          the best of Q + c √(ln N(s) / N(s, a)), untried actions first
Thompson     the best of one draw for each action, from Normal(Q, c² / (N(s, a) + 1))
count bonus  ε-greedy, untried actions first, and each reward is raised by c / √N(s, a)
"""

import math
from statistics import NormalDist
from typing import Literal, NamedTuple, get_args

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.chance import Stream, below, normal, pick, uniform
from rlcore.kernels import inline, kernel, subroutine
from rlcore.mdp.tables import best

Strategy = Literal["epsilon_greedy", "boltzmann", "ucb", "thompson", "count_bonus"]
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
# The last is prediction's: it follows a given policy.
EPSILON_GREEDY, BOLTZMANN, UCB, THOMPSON, COUNT_BONUS, FOLLOW = range(len(STRATEGIES) + 1)

_QUANTILES = np.array([NormalDist().inv_cdf((index + 0.5) / 32) for index in range(32)])


class Explorer(NamedTuple):
    strategy: int
    scale: float  # τ or c
    policy: Floats  # [observations, A] to follow; empty for the other strategies
    tries: Ints  # [observations, A] N(s, a)
    chances: Floats  # [A] the answer of `weigh`
    stream: Stream


@inline
def choose(explorer: Explorer, table: Floats, state: int, epsilon: float) -> int:
    if explorer.strategy == EPSILON_GREEDY:
        return _epsilon_greedy(table[np.uint64(state)], epsilon, explorer.stream)
    if explorer.strategy == FOLLOW:
        return pick(explorer.stream, explorer.policy[state], 0, len(explorer.chances))
    return _choose_otherwise(explorer, table[state], state, epsilon)


@inline
def _epsilon_greedy(q: Floats, epsilon: float, stream: Stream) -> int:
    if uniform(stream) < epsilon:
        return below(stream, len(q))
    return any_best(q, stream)


@inline
def any_best(q: Floats, stream: Stream) -> int:
    top, ties, chosen = best(q), 0, 0
    for action in range(len(q)):
        ties += q[action] == top
        chosen += action * (q[action] == top)  # right if there is only one
    # Ties are drawn evenly. Always taking the first can make one episode last millions of steps.
    if ties > 1:
        # The winner is the last action with fewer than `rank` ties before it. Counting so spares
        # the processor a branch that it cannot predict.
        rank, passed, chosen = ties - below(stream, ties), 0, -1
        for action in range(len(q)):
            chosen += passed < rank
            passed += q[action] == top
    return chosen


@subroutine
def _choose_otherwise(explorer: Explorer, q: Floats, state: int, epsilon: float) -> int:
    if explorer.strategy != THOMPSON:
        weigh(explorer, q, state, epsilon)
        return pick(explorer.stream, explorer.chances, 0, len(q))
    draws = explorer.chances
    for action in range(len(q)):
        draws[action] = q[action] + optimism(explorer, state, action) * normal(explorer.stream)
    return any_best(draws, explorer.stream)


@inline
def visits(tries: Ints, state: int) -> int:
    """N(s)"""
    total = 0
    for action in range(tries.shape[1]):
        total += tries[state, action]
    return total


@inline
def optimism(explorer: Explorer, state: int, action: int) -> float:
    """What doubt adds to an action: UCB's margin, Thompson's spread, or the count bonus."""
    tries = explorer.tries[state, action]
    if explorer.strategy == UCB:
        return explorer.scale * math.sqrt(math.log(visits(explorer.tries, state)) / tries)
    return explorer.scale / math.sqrt(tries + (explorer.strategy == THOMPSON))


@inline
def reward_bonus(explorer: Explorer, state: int, action: int) -> float:
    return optimism(explorer, state, action) if explorer.strategy == COUNT_BONUS else 0.0


@inline
def expected(explorer: Explorer, q: Floats, state: int, epsilon: float) -> float:
    """The mean of a row under `choose`."""
    total = 0.0
    if explorer.strategy == EPSILON_GREEDY:
        for action in range(len(q)):
            total += q[action]
        return (1 - epsilon) * best(q) + epsilon * total / len(q)
    weigh(explorer, q, state, epsilon)
    for action in range(len(q)):
        total += explorer.chances[action] * q[action]
    return total


@subroutine
def weigh(explorer: Explorer, q: Floats, state: int, epsilon: float) -> None:
    """Put the chances with which `choose` acts here in `explorer.chances`."""
    strategy, weights, tries = explorer.strategy, explorer.chances, explorer.tries[state]
    if strategy == FOLLOW:
        for action in range(len(weights)):
            weights[action] = explorer.policy[state, action]
        return
    for action in range(len(q)):
        weights[action] = q[action]
        if strategy == UCB and tries[action]:
            weights[action] += optimism(explorer, state, action)
        elif strategy == UCB or (strategy == COUNT_BONUS and not tries[action]):
            weights[action] = np.inf
    top, total = best(weights), 0.0
    for action in range(len(q)):
        if strategy == BOLTZMANN:
            weights[action] = math.exp((q[action] - top) / explorer.scale)
        elif strategy == THOMPSON and visits(explorer.tries, state):
            weights[action] = _chance_of_best_draw(explorer, q, state, action)
        else:
            weights[action] = weights[action] == top
        total += weights[action]
    at_random = epsilon if strategy in (EPSILON_GREEDY, COUNT_BONUS) else 0.0
    for action in range(len(q)):
        weights[action] = (1 - at_random) * weights[action] / total + at_random / len(q)


@inline
def _chance_of_best_draw(explorer: Explorer, q: Floats, state: int, action: int) -> float:
    """Averaged over quantiles of this action's own draw, which is good to about 0.01."""
    total = 0.0
    for quantile in _QUANTILES:
        draw, beats_all = q[action] + optimism(explorer, state, action) * quantile, 1.0
        for other in range(len(q)):
            if other != action:
                lead = (draw - q[other]) / optimism(explorer, state, other)
                beats_all *= math.erfc(-lead / math.sqrt(2)) / 2
        total += beats_all
    return total / len(_QUANTILES)


@kernel
def survey(explorer: Explorer, table: Floats, epsilon: float, behavior: Floats) -> None:
    """Fill in the chances of every action everywhere."""
    for state in range(len(table)):
        weigh(explorer, table[state], state, epsilon)
        for action in range(table.shape[1]):
            behavior[state, action] = explorer.chances[action]


@kernel
def survey_optimism(explorer: Explorer, bonus: Floats) -> None:
    """Fill in `optimism` for the actions that have been tried."""
    for state in range(len(bonus)):
        for action in range(bonus.shape[1]):
            if explorer.tries[state, action]:
                bonus[state, action] = optimism(explorer, state, action)
