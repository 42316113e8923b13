"""Steering by a heading: the world takes one of the two moves nearest to it.

A heading is in turns, clockwise from up, and wraps around. The nearer move is the likelier, in
proportion to the angle: a quarter of the way from up to right is up 75%, right 25%.
"""

import numpy as np

from rlcore.arrays import Floats
from rlcore.chance import uniform
from rlcore.kernels import inline, kernel
from rlcore.mdp.sampling import Environment
from rlcore.worlds.moves import MOVES, Move


def bearings_of(moves: tuple[Move, ...]) -> Floats:
    """[A] The heading of each move."""
    return np.array([MOVES.index(move) / 8 for move in moves])


@inline
def nearest_two(bearings: Floats, heading: float) -> tuple[int, int, float]:
    """The moves on either side of a heading, and the chance of the clockwise one."""
    before, after, behind, ahead = 0, 0, 2.0, 2.0
    for action in range(len(bearings)):
        past = heading - bearings[action]
        past -= np.floor(past)
        if past < behind:
            before, behind = action, past
        if 1 - past < ahead:
            after, ahead = action, 1 - past
    return before, after, behind / (behind + ahead)


@inline
def move_towards(env: Environment, bearings: Floats, heading: float) -> int:
    before, after, chance = nearest_two(bearings, heading)
    return after if uniform(env.stream) < chance else before


def mix(bearings: Floats, headings: Floats) -> Floats:
    """[S, A] The chance of each move, if a row's headings [S, K] are equally likely."""
    chances = np.zeros((len(headings), len(bearings)))
    _mix(bearings, np.ascontiguousarray(headings, np.float64), chances)
    chances /= headings.shape[1]
    return chances


@kernel
def _mix(bearings: Floats, headings: Floats, chances: Floats) -> None:
    for row in range(len(headings)):
        for heading in headings[row]:
            before, after, chance = nearest_two(bearings, heading)
            chances[row, before] += 1 - chance
            chances[row, after] += chance
