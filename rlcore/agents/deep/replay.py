"""Drawing from the ring of past moves: evenly or by priority (Schaul et al. 2016), n at a time.

chance P ∝ priority ^ ω,    weight w = (the batch's least P / P) ^ β
target = r₁ + γ r₂ + … + γⁿ max Q⁻(sₙ, ·)
"""

from typing import NamedTuple

import numpy as np

from rlcore.agents.deep.acting import Moves
from rlcore.arrays import Bools, Floats, Ints, Singles
from rlcore.kernels import kernel
from rlcore.mdp.tables import best


class Priorities:
    """A sum tree: node k holds the sum of nodes 2k and 2k + 1, and the leaves are the slots."""

    def __init__(self, capacity: int, exponent: float) -> None:
        self._capacity, self._exponent = capacity, exponent
        self._first_leaf = 1 << (capacity - 1).bit_length()
        self._tree = np.zeros(2 * self._first_leaf)
        self._admitted, self._highest = 0, 0.0

    def admit(self, count: int) -> None:
        """New moves get the highest priority yet, so that each is likely to be seen once."""
        slots = np.arange(self._admitted, count) % self._capacity
        _set_leaves(self._tree, slots, np.full(len(slots), self._highest or 1.0))
        self._admitted = count

    def update(self, slots: Ints, priorities: Floats) -> None:
        masses = priorities**self._exponent
        self._highest = max(self._highest, masses.max())
        _set_leaves(self._tree, slots, masses)

    def draw(self, luck: Floats) -> Ints:
        """A slot for each number in [0, 1), with chance ∝ priority ^ exponent."""
        slots = np.empty(len(luck), np.int64)
        _find_leaves(self._tree, luck, slots)
        return slots

    def chances(self, slots: Ints) -> Floats:
        return np.asarray(self._tree[self._first_leaf + slots] / (self._tree[1] or 1.0))


def importance(chances: Floats, exponent: float) -> Floats:
    """What is drawn more often counts for less. The largest weight is 1."""
    return np.asarray((chances.min() / chances) ** exponent)


@kernel
def _set_leaves(tree: Floats, slots: Ints, masses: Floats) -> None:
    for index in range(len(slots)):
        node = len(tree) // 2 + slots[index]
        tree[node] = masses[index]
        while node > 1:
            node >>= 1
            tree[node] = tree[2 * node] + tree[2 * node + 1]


@kernel
def _find_leaves(tree: Floats, luck: Floats, slots: Ints) -> None:
    for index in range(len(luck)):
        node, left = 1, luck[index] * tree[1]
        while node < len(tree) // 2:
            node *= 2
            goes_right = (left >= tree[node]) & (tree[node + 1] > 0)
            left -= tree[node] * goes_right
            node += goes_right
        slots[index] = node - len(tree) // 2


class Spans(NamedTuple):
    """For each move drawn: its target is reward + discount · (the value of row `last`)."""

    reward: Singles
    discount: Singles
    last: Ints
    terminated: Bools


def spans(ring: Moves, count: int, slots: Ints, ahead: Ints, q: Singles, gamma: float) -> Spans:
    """Follow each move for up to n steps. `ahead` [B, n] are the next states, as rows of `q`.

    A span stops at an action that is not the best in `q` now (Watkins 1989). Past it, the rewards
    would be those of exploring or of an older policy, and not the greedy one's.
    """
    found = Spans(*(np.empty(len(slots), kind) for kind in ("f4", "f4", "i8", "?")))
    _follow(ring, (count - 1) % len(ring.state), slots, ahead, q, gamma, found)
    return found


@kernel
def _follow(
    ring: Moves, newest: int, slots: Ints, ahead: Ints, q: Singles, gamma: float, found: Spans
) -> None:
    for index in range(len(slots)):
        slot, reward, discount = slots[index], 0.0, 1.0
        for row in ahead[index]:
            reward += discount * ring.reward[slot]
            discount *= 0.0 if ring.terminated[slot] else gamma
            found.last[index], found.terminated[index] = row, ring.terminated[slot]
            if ring.terminated[slot] or ring.truncated[slot] or slot == newest:
                break
            slot = (slot + 1) % len(ring.state)
            if q[row, ring.action[slot]] < best(q[row]):
                break
        found.reward[index], found.discount[index] = reward, discount
