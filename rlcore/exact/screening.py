"""Finding the first optimal policy among many, without solving for each.

A policy falls short of the optimum by the sum, over all that it does, of each action's gap:

V*(start) − V(start) = Σ visits(s) π(a | s) [V*(s) − Q*(s, a)]

No term is negative, so following it a few steps from the start usually shows it to be too poor.
Only a policy that survives this is evaluated.
"""

import math

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.exact.grade import Judge
from rlcore.kernels import inline, kernel
from rlcore.mdp.model import Outcomes

PASSES = 8  # how often, on average, the search may visit each state


class Screen:
    def __init__(self, judge: Judge) -> None:
        self.judge, optimum = judge, judge.solution.optimum
        with np.errstate(invalid="ignore"):  # where both are infinite
            self._gaps = np.where(optimum.actions, 0.0, optimum.values[:, None] - optimum.q)

    def first_optimal(self, policies: Floats) -> int | None:
        """The place of the first of [M, S, A] policies that the judge calls optimal."""
        judge, mdp, place = self.judge, self.judge.mdp, 0
        if math.isnan(judge.solution.start_value) or not len(policies):
            return None
        world = mdp.outcomes, mdp.starts, mdp.gamma, self._gaps, 2 * judge.tolerance
        scratch = np.zeros(mdp.n_states), np.empty(mdp.n_states, np.int64)
        while (place := _first_survivor(policies, place, *world, *scratch)) < len(policies):
            if judge.is_optimal(judge.policy_value(policies[place])):
                return place
            place += 1
        return None


@kernel
def _first_survivor(
    policies: Floats,
    first: int,
    outcomes: Outcomes,
    starts: Ints,
    gamma: float,
    gaps: Floats,
    allowed: float,
    mass: Floats,
    queue: Ints,
) -> int:
    for place in range(first, len(policies)):
        loss = _least_loss(policies[place], outcomes, starts, gamma, gaps, allowed, mass, queue)
        if loss <= allowed:
            return place
    return len(policies)


@inline
def _least_loss(
    policy: Floats,
    outcomes: Outcomes,
    starts: Ints,
    gamma: float,
    gaps: Floats,
    enough: float,
    mass: Floats,
    queue: Ints,
) -> float:
    """Part of the sum above. `queue` is a ring of the states that have `mass`, which ends as 0."""
    n_states, n_actions = policy.shape
    head, tail, loss = 0, len(starts), 0.0
    for index in range(len(starts)):
        queue[index], mass[starts[index]] = starts[index], 1 / len(starts)
    while head < tail:
        state = queue[head % n_states]
        amount, mass[state], head = mass[state], 0.0, head + 1
        if loss > enough or head > PASSES * n_states:
            continue
        for action in range(n_actions):
            share = amount * policy[state, action]
            if share > 0:
                loss += share * gaps[state, action]
                pair = state * n_actions + action
                for outcome in range(outcomes.first[pair], outcomes.first[pair + 1]):
                    following = outcomes.next_state[outcome]
                    moved = gamma * share * outcomes.probability[outcome]
                    if following < n_states and moved > 0:
                        if mass[following] == 0:
                            queue[tail % n_states], tail = following, tail + 1
                        mass[following] += moved
    return loss
