"""Copies of a learner's table at given steps, taken without leaving its loop.

A pause costs as much as thousands of steps, and a study looks at every seed a hundred times.
"""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.kernels import subroutine


class Album(NamedTuple):
    steps: Ints  # [M] rising
    episodes: Ints  # [M] completed by then
    tables: Floats  # [M, observations, A]


def new_album(steps: Ints, n_observations: int, n_actions: int) -> Album:
    return Album(steps, np.empty_like(steps), np.empty((len(steps), n_observations, n_actions)))


NO_ALBUM = new_album(np.empty(0, np.int64), 0, 0)


@subroutine
def turn_to(album: Album, step: int) -> int:
    """The first of its steps from this one on; −1 if there is none."""
    page = _page_of(album, step)
    return int(album.steps[page]) if page < len(album.steps) else -1


@subroutine
def photograph(album: Album, table: Floats, step: int, episodes: int) -> int:
    """Fill in this step's page. Returns the next page's step."""
    page = _page_of(album, step)
    album.episodes[page] = episodes
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            album.tables[page, row, column] = table[row, column]
    return turn_to(album, step + 1)


@subroutine
def _page_of(album: Album, step: int) -> int:
    page = 0
    while page < len(album.steps) and album.steps[page] < step:
        page += 1
    return page
