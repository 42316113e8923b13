"""In-place Bellman sweeps, arranged so that a million states settle in seconds.

Three things make them quick. States are stored in the order that value spreads. A window of them
is swept until it settles before the next is touched, so the work stays in cache and builds on
finished values. And blocks of states whose successors have not changed are skipped.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.exact import abandon
from rlcore.exact.graph import Graph
from rlcore.kernels import inline, kernel

BLOCK = 16
SWEEPS_PER_WINDOW = 48
ROUNDING = 4e-15  # relative changes below this are noise


class _Equations(NamedTuple):
    """v[i] = max over i's pairs of reward + sum(weight * v[target]), with states renumbered."""

    first: Ints
    target: Ints
    weight: Floats
    reward: Floats  # [n, A]; -inf for a pair that may not be used


class Sweeper:
    """Solves the Bellman equations of the states in `order`. All other states are worth 0."""

    def __init__(
        self, graph: Graph, reward: Floats, gamma: float, using: Bools, order: Ints
    ) -> None:
        self._order = order
        rank = np.full(len(graph.ends), len(order), np.uint32)
        rank[order] = np.arange(len(order))
        self._equations = _Equations(
            first=np.zeros(len(order) * graph.n_actions + 1, np.uint32),
            target=np.empty_like(graph.next_state),
            weight=np.empty_like(graph.probability),
            reward=np.empty((len(order), graph.n_actions)),
        )
        arrows = (graph.first, graph.next_state, graph.probability)
        _renumber(*arrows, reward, gamma, using, order, rank, self._equations)
        self._n_blocks = -(-len(order) // BLOCK)
        self._readers = self._find_readers()

    def _find_readers(self) -> tuple[Ints, Ints]:
        """For each block, the blocks whose equations read its values."""
        first, seen = np.zeros(self._n_blocks + 1, np.uint32), np.full(self._n_blocks, -1)
        read = np.empty_like(self._equations.target)
        _link_blocks(self._equations, first, read, seen)
        return Graph(first, read[: first[-1]], np.empty(0), 1).incoming

    def settle(self, values: Floats, choice: Ints | None, threshold: float, budget: float) -> bool:
        """Sweep until no value moves by more than `threshold`; returns whether that happened.

        Gives up after the pass in which the work exceeds `budget` sweeps over all states. With a
        `choice`, values only rise, and each state's choice is the action that last raised it.
        """
        order, n_blocks = self._order, self._n_blocks
        ranked = values[order]
        chosen = np.empty(0, np.int8) if choice is None else choice[order]
        stale, work = np.ones(n_blocks, bool), 0
        stride = max(1, int(16 * len(order) ** 0.5) // BLOCK)
        while stale.any() and work <= budget * n_blocks:
            for start in range(0, n_blocks, stride):
                abandon.check()
                window = (start, min(start + stride, n_blocks), min(start + 2 * stride, n_blocks))
                work += _sweep_window(
                    self._equations, *self._readers, stale, ranked, chosen, threshold, *window
                )
        values[order] = ranked
        if choice is not None:
            choice[order] = chosen
        return not stale.any()


@kernel
def _renumber(
    first: Ints,
    next_state: Ints,
    probability: Floats,
    reward: Floats,
    gamma: float,
    using: Bools,
    order: Ints,
    rank: Ints,
    out: _Equations,
) -> None:
    n, n_actions = out.reward.shape
    count = 0
    for index in range(n):
        state = order[index]
        for action in range(n_actions):
            pair = state * n_actions + action
            out.reward[index, action] = -np.inf
            if using[pair]:
                # Solve for the chance of staying put now, rather than by many sweeps.
                moving = 0.0
                for edge in range(first[pair], first[pair + 1]):
                    moving += probability[edge] * (next_state[edge] != state)
                leaving = 1 - gamma + gamma * moving
                scale = 1 / leaving if leaving else 1.0
                out.reward[index, action] = reward[pair] * scale
                for edge in range(first[pair], first[pair + 1]):
                    # Arrows that count for nothing stay in: rows of one length run faster.
                    target = rank[next_state[edge]]
                    counts = target < n and (target != index or not leaving)
                    out.target[count] = target if counts else index
                    out.weight[count] = gamma * probability[edge] * scale * counts
                    count += 1
            out.first[index * n_actions + action + 1] = count


@kernel
def _link_blocks(equations: _Equations, first: Ints, read: Ints, seen: Ints) -> None:
    n, n_actions = equations.reward.shape
    count = 0
    for block in range(len(seen)):
        start, end = block * BLOCK * n_actions, min((block + 1) * BLOCK, n) * n_actions
        for edge in range(equations.first[start], equations.first[end]):
            other = equations.target[edge] // np.uint32(BLOCK)
            if seen[other] != block:
                seen[other], read[count] = block, other
                count += 1
        first[block + 1] = count


@kernel
def _sweep_window(
    equations: _Equations,
    first_reader: Ints,
    readers: Ints,
    stale: Bools,
    values: Floats,
    choice: Ints,
    threshold: float,
    start: int,
    middle: int,
    end: int,
) -> int:
    """Sweep blocks [start, end) until [start, middle) is still. Returns the blocks swept."""
    work = 0
    for _ in range(SWEEPS_PER_WINDOW):
        still = True
        for block in range(start, end):
            if block == middle and still:
                break
            if stale[block]:
                stale[block] = False
                work += 1
                if _sweep_block(equations, values, choice, threshold, block):
                    still &= block >= middle
                    for edge in range(first_reader[block], first_reader[block + 1]):
                        stale[readers[edge]] = True
        if still:
            break
    return work


@inline
def _sweep_block(
    equations: _Equations, values: Floats, choice: Ints, threshold: float, block: int
) -> bool:
    first, target, weight, reward = equations
    n, n_actions = reward.shape
    changed = False
    for state in range(np.uint64(block * BLOCK), np.uint64(min((block + 1) * BLOCK, n))):
        best, best_action = -np.inf, 0
        for action in range(n_actions):
            pair = state * np.uint64(n_actions) + np.uint64(action)
            total = reward[state, np.uint64(action)]
            for edge in range(first[pair], first[pair + np.uint64(1)]):
                total += weight[edge] * values[target[edge]]
            best_action = action if total > best else best_action
            best = max(best, total)
        change = best - values[state] if len(choice) else abs(best - values[state])
        if change > threshold + ROUNDING * abs(best):
            values[state], changed = best, True
            if len(choice):
                choice[state] = best_action
    return changed
