"""Finding the first optimal policy among many, without solving for each.

A policy falls short of the optimum by the sum, over all that it does, of each action's gap:

V*(start) − V(start) = Σ visits(s) π(a | s) [V*(s) − Q*(s, a)]

No term is negative, so following it a few steps from the start usually shows it to be too poor.
Or the sum may come to its end. Only if neither happens is the policy evaluated.
"""

import math
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.exact.grade import Judge
from rlcore.kernels import inline, kernel
from rlcore.mdp.model import Outcomes
from rlcore.mdp.tables import best, greedy

PASSES = 8  # how often, on average, the search may visit each state


class _Search(NamedTuple):
    outcomes: Outcomes
    starts: Ints
    gamma: float
    gaps: Floats  # [S, A]
    tolerance: float
    mass: Floats  # [S] the chance of being there that has yet to be followed; 0 between searches
    queue: Ints  # [S] a ring of the states that have some


class Screen:
    def __init__(self, judge: Judge) -> None:
        self._judge, mdp, optimum = judge, judge.mdp, judge.solution.optimum
        with np.errstate(invalid="ignore"):  # where both are infinite
            gaps = np.where(optimum.actions, 0.0, optimum.values[:, None] - optimum.q)
        self._world = mdp.outcomes, mdp.starts, mdp.gamma, gaps, judge.tolerance

    def first_optimal(self, tables: Floats, are_q: bool = False) -> int | None:
        """The place of the first of [M, S, A] policies that the judge would call optimal.

        With `are_q`, each is a table of action values, and stands for its greedy policy.
        """
        judge, place = self._judge, 0
        if math.isnan(judge.solution.start_value) or not len(tables):
            return None
        n_states = tables.shape[1]
        search = _Search(*self._world, np.zeros(n_states), np.empty(n_states, np.int64))
        while True:
            place, is_sure = _first_survivor(search, tables, are_q, place)
            if place == len(tables):
                return None
            if is_sure:
                return place
            if judge.is_optimal(
                judge.policy_value(greedy(tables[place]) if are_q else tables[place])
            ):
                return place
            place += 1


@kernel
def _first_survivor(search: _Search, tables: Floats, are_q: bool, first: int) -> tuple[int, bool]:
    """And whether it is surely optimal. Anything near the tolerance is left to the judge."""
    for place in range(first, len(tables)):
        loss, is_whole = _loss(search, tables[place], are_q, 2 * search.tolerance)
        if loss <= 2 * search.tolerance:
            return place, is_whole and loss < search.tolerance / 2
    return len(tables), False


@inline
def _loss(search: _Search, table: Floats, is_q: bool, enough: float) -> tuple[float, bool]:
    """The sum above until it passes `enough`, and whether that was all of it."""
    outcomes, starts, mass, queue = search.outcomes, search.starts, search.mass, search.queue
    n_states, n_actions = table.shape
    head, tail, loss, is_whole = 0, len(starts), 0.0, True
    for index in range(len(starts)):
        queue[index], mass[starts[index]] = starts[index], 1 / len(starts)
    while head < tail:
        state = queue[head % n_states]
        amount, mass[state], head = mass[state], 0.0, head + 1
        if loss > enough or head > PASSES * n_states:
            is_whole = False
            continue
        for action in range(n_actions):
            share = amount * (
                _greedy_chance(table[state], action) if is_q else table[state, action]
            )
            if share == 0:
                continue
            loss += share * search.gaps[state, action]
            pair = state * n_actions + action
            for outcome in range(outcomes.first[pair], outcomes.first[pair + 1]):
                following = outcomes.next_state[outcome]
                moved = search.gamma * share * outcomes.probability[outcome]
                if following < n_states and moved > 0:
                    if mass[following] == 0:
                        queue[tail % n_states], tail = following, tail + 1
                    mass[following] += moved
    return loss, is_whole


@inline
def _greedy_chance(q: Floats, action: int) -> float:
    top, ties = best(q), 0
    for other in range(len(q)):
        ties += q[other] == top
    return 1 / ties if q[action] == top else 0.0
