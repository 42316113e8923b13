"""The rules of one step: mirror, slip, the move, then the wind. They exist here only."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Ints
from rlcore.kernels import inline
from rlcore.worlds import World
from rlcore.worlds.moves import MOVES, OFFSETS, Move, offset, turn
from rlcore.worlds.tiles import Tile

# An outcome's `events`: the low bits hold its heading, an index into MOVES.
HEADING = 0x0F
SLIPPED = 0x10
BUMPED = 0x20
FELL = 0x40
JUMPED = 0x80

STAY = MOVES.index("stay")


class Attempt(NamedTuple):
    """One way that an action can go, before walls are considered. Moves are indices into MOVES."""

    chance: float
    events: int
    move: int  # what the wind left of the move
    push: int  # the wind's direction
    strength: int  # what the move left of the wind


def attempts(world: World, tile: Tile, action: Move) -> Iterator[Attempt]:
    """The ways that an action from this tile can go.

    The first is what the agent intends: no slip, and the likeliest wind. Only it may have chance 0.
    """
    intended = turn(action, 4) if tile.mirrored else action
    gusts = sorted(enumerate(tile.wind.chances if tile.wind else [1.0]), key=lambda gust: -gust[1])
    for heading, chance in _headings(world, tile, intended):
        events = MOVES.index(heading) | (SLIPPED if heading != intended else 0)
        for strength, gust_chance in gusts:
            if gust_chance > 0:
                push: Move = tile.wind.direction if tile.wind and strength else "stay"
                move, left = _against_wind(heading, push, strength)
                yield Attempt(chance * gust_chance, events, move, MOVES.index(push), left)


def _headings(world: World, tile: Tile, intended: Move) -> list[tuple[Move, float]]:
    slip = world.slip if tile.slip is None else tile.slip
    if world.slip_to == "sides":
        astray = [turn(intended, -2), turn(intended, 2)]
    else:
        astray = [move for move in world.moves if move not in (intended, "stay")]
    if intended == "stay" or not astray or slip == 0:
        return [(intended, 1.0)]
    return [(intended, 1 - slip), *((move, slip / len(astray)) for move in astray)]


def _against_wind(heading: Move, push: Move, strength: int) -> tuple[int, int]:
    """Wind that opposes part of a move cancels that part, at the cost of one unit of strength."""
    (down, right), (wind_down, wind_right) = offset(heading), offset(push)
    if down * wind_down + right * wind_right < 0:
        return OFFSETS.index((down + wind_down, right + wind_right)), strength - 1
    return MOVES.index(heading), strength


def open_ways(world: World, walls: np.ndarray) -> Ints:
    """[S] For each state, bit m is set if no wall, fence or edge blocks move m."""
    free = np.pad(~walls.reshape(-1, world.rows, world.cols), ((0, 0), (1, 1), (1, 1)))
    across = {"right": free & _beyond(free, "right"), "down": free & _beyond(free, "down")}
    for side, is_clear in across.items():
        fenced = [(row + 1, col + 1) for row, col, its_side in world.fences if its_side == side]
        is_clear[:, *np.array(fenced, int).reshape(-1, 2).T] = False
    clear: dict[Move, np.ndarray] = {
        "right": across["right"],
        "down": across["down"],
        "left": _beyond(across["right"], "left"),
        "up": _beyond(across["down"], "up"),
        "stay": free,
    }
    for diagonal in MOVES[1:8:2]:  # both ways round the corner must be clear
        one, other = turn(diagonal, -1), turn(diagonal, 1)
        one_first = clear[one] & _beyond(clear[other], one)
        clear[diagonal] = one_first & clear[other] & _beyond(clear[one], other)
    ways = np.zeros(free.shape, np.uint16)
    for bit, move in enumerate(MOVES):
        ways |= clear[move].astype(np.uint16) << bit
    return ways[:, 1:-1, 1:-1].ravel()


def _beyond(grid: np.ndarray, move: Move) -> np.ndarray:
    """What each cell finds one move away."""
    down, right = offset(move)
    return np.roll(grid, (-down, -right), (1, 2))


@inline
def travel(
    ways: Ints, strides: Ints, origin: int, move: int, push: int, strength: int
) -> tuple[int, bool]:
    """Make a move, then be pushed. Returns the final cell and whether the move was a bump."""
    blocked = not (ways[origin] >> move) & 1
    cell = origin if blocked else origin + strides[move]
    for _ in range(strength):
        if (ways[cell] >> push) & 1:
            cell += strides[push]
    return cell, blocked and cell == origin
