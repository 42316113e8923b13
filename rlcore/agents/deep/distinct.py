"""A batch repeats its observations, so a network need only see each of them once."""

import numpy as np

from rlcore.arrays import Ints
from rlcore.kernels import kernel


class Distinct:
    """As `np.unique` with its inverse, but unsorted, and ten times faster on a batch."""

    def __init__(self, n_observations: int) -> None:
        self._places = np.full(n_observations, -1)

    def __call__(self, observations: Ints) -> tuple[Ints, Ints]:
        """The `rows` and `slots` for which `rows[slots] == observations`."""
        rows, slots = np.empty(len(observations), np.int64), np.empty(len(observations), np.int64)
        return rows[: _number(observations, self._places, rows, slots)], slots


@kernel
def _number(observations: Ints, places: Ints, rows: Ints, slots: Ints) -> int:
    count = 0
    for index, observation in enumerate(observations):
        if places[observation] < 0:
            places[observation], rows[count] = count, observation
            count += 1
        slots[index] = places[observation]
    for observation in rows[:count]:
        places[observation] = -1
    return count
