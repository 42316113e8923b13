"""Copies of a learner's table at given steps, taken without leaving its loop.

A pause costs as much as thousands of steps, and a study looks at every seed a hundred times.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.kernels import subroutine

_NO_MORE = 2**63 - 1


class Album(NamedTuple):
    steps: Ints  # [M] rising
    episodes: Ints  # [M] completed by then
    tables: Floats  # [M, observations, A]


def new_album(steps: Ints, n_observations: int, n_actions: int) -> Album:
    return Album(steps, np.empty_like(steps), np.empty((len(steps), n_observations, n_actions)))


NO_ALBUM = new_album(np.empty(0, np.int64), 0, 0)


@subroutine
def photograph(album: Album, table: Floats, step: int, episodes: int) -> int:
    """Fill in this step's page, if it has one. Returns the step of the next page."""
    page = 0
    while page < len(album.steps) and album.steps[page] < step:
        page += 1
    if page < len(album.steps) and album.steps[page] == step:
        album.episodes[page], photo = episodes, album.tables[page]
        for row in range(table.shape[0]):
            for column in range(table.shape[1]):
                photo[row, column] = table[row, column]
        page += 1
    return int(album.steps[page]) if page < len(album.steps) else _NO_MORE
