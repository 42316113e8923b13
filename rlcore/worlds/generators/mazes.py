"""Mazes: spanning trees of a lattice of junctions.

Junctions lie at even rows and columns of `free`, and the cell between two of them is their link.
Each algorithm frees just enough links to join them all. The kernels work on `free` flattened and
framed by two cells on every side; a frame cell is never a junction.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Bools, Ints
from rlcore.chance import Stream, below, streams
from rlcore.kernels import inline, kernel
from rlcore.worlds.generators.sketch import Shape, Sketch, walled

ROOM_PITCH = 6  # the mean distance between the walls of rooms


class Plot(NamedTuple):
    free: Bools
    is_junction: Bools
    junctions: Ints  # their cells, in reading order
    strides: Ints  # [4] up, right, down, left
    scratch: Ints  # as long as `free`
    stream: Stream


Carver = Callable[[Plot], None]


@inline
def _towards(plot: Plot, cell: int, free: bool) -> int:
    """The stride to a random neighbouring junction that is, or is not, free. 0 if there is none."""
    chosen, count = 0, 0
    for stride in plot.strides:
        if plot.is_junction[cell + 2 * stride] and plot.free[cell + 2 * stride] == free:
            count += 1
            chosen = stride if below(plot.stream, count) == 0 else chosen
    return chosen


@inline
def _anywhere(plot: Plot) -> int:
    return int(plot.junctions[below(plot.stream, len(plot.junctions))])


@kernel
def backtrack(plot: Plot) -> None:
    """Walk to any new junction; at a dead end, go back until there is one."""
    stack, depth = plot.scratch, 1
    stack[0] = _anywhere(plot)
    plot.free[stack[0]] = True
    while depth:
        cell = stack[depth - 1]
        stride = _towards(plot, cell, False)
        if stride:
            plot.free[cell + stride] = plot.free[cell + 2 * stride] = True
            stack[depth] = cell + 2 * stride
        depth += 1 if stride else -1


@kernel
def prim(plot: Plot) -> None:
    """Grow outwards: join any junction that touches the maze so far."""
    frontier, count = plot.scratch, 1
    frontier[0] = _anywhere(plot)
    while count:
        index, count = below(plot.stream, count), count - 1
        cell, frontier[index] = frontier[index], frontier[count]
        if plot.free[cell]:
            continue
        plot.free[cell] = plot.free[cell + _towards(plot, cell, True)] = True
        for stride in plot.strides:
            if plot.is_junction[cell + 2 * stride] and not plot.free[cell + 2 * stride]:
                frontier[count] = cell + 2 * stride
                count += 1


@kernel
def wilson(plot: Plot) -> None:
    """From each junction, wander until the maze is met, and keep the walk without its loops."""
    last_exit = plot.scratch  # overwriting an exit is what erases a loop
    plot.free[_anywhere(plot)] = True
    for origin in plot.junctions:
        cell = origin
        while not plot.free[cell]:
            stride = plot.strides[below(plot.stream, 4)]
            if plot.is_junction[cell + 2 * stride]:
                last_exit[cell] = stride
                cell += 2 * stride
        cell = origin
        while not plot.free[cell]:
            plot.free[cell] = plot.free[cell + last_exit[cell]] = True
            cell += 2 * last_exit[cell]


@kernel
def divide(plot: Plot) -> None:
    """Split a chamber by a wall with one gap, then each half, down to single junctions."""
    chambers, count, down = plot.scratch, 2, plot.strides[2]  # pairs of opposite corners
    chambers[0], chambers[1] = plot.junctions[0], plot.junctions[-1]
    while count:
        count -= 2
        first, last = chambers[count], chambers[count + 1]
        height, width = (last // down - first // down) // 2, (last % down - first % down) // 2
        plot.free[first] = True
        if first == last:
            continue
        if height + below(plot.stream, 2) > width and height:
            across, along, depth, length = down, 1, height, width
        else:
            across, along, depth, length = 1, down, width, height
        wall = first + across * (2 * below(plot.stream, depth) + 1)
        plot.free[wall + 2 * along * below(plot.stream, length + 1)] = True
        chambers[count + 1] = wall - across + 2 * along * length
        chambers[count + 2], chambers[count + 3] = wall + across, last
        count += 4


def _carved(carve: Carver, rng: np.random.Generator, junctions: Shape, loops: float) -> Bools:
    """[2 rows − 1, 2 cols − 1] A maze of so many junctions."""
    is_junction = np.zeros((2 * junctions[0] + 3, 2 * junctions[1] + 3), bool)
    is_junction[2:-2:2, 2:-2:2] = True
    framed, width = np.zeros_like(is_junction), is_junction.shape[1]
    cells, strides = np.flatnonzero(is_junction), np.array([-width, 1, width, -1])
    scratch, (stream,) = np.empty(framed.size, int), streams(int(rng.integers(2**53)), 1)
    carve(Plot(framed.ravel(), is_junction.ravel(), cells, strides, scratch, stream))
    free = framed[2:-2, 2:-2]
    for links in (free[::2, 1::2], free[1::2, ::2]):
        links |= rng.random(links.shape) < loops
    return free


def maze(carve: Carver, rng: np.random.Generator, shape: Shape, loops: float) -> Sketch:
    free = _carved(carve, rng, ((shape[0] + 1) // 2, (shape[1] + 1) // 2), loops)
    for axis, side in enumerate(shape):
        if side % 2 == 0:  # one line of walls is made twice as thick
            line = 2 * int(rng.integers(side // 2 - 1)) + 1
            free = np.insert(free, line, free.take(line, axis), axis)
    return walled(free)


def rooms(rng: np.random.Generator, shape: Shape, loops: float) -> Sketch:
    """A maze whose junctions are rooms, and whose links are doorways."""
    row_walls, col_walls = (_walls(rng, side) for side in shape)
    plan = _carved(wilson, rng, (len(row_walls) - 1, len(col_walls) - 1), loops)
    free = np.ones(shape, bool)
    free[row_walls[1:-1]] = free[:, col_walls[1:-1]] = False
    for grid, links, walls, sides in (
        (free, plan, row_walls, col_walls),
        (free.T, plan.T, col_walls, row_walls),
    ):
        wall, room = links[1::2, ::2].nonzero()
        grid[walls[wall + 1], rng.integers(sides[room] + 1, sides[room + 1])] = True
    return walled(free)


def _walls(rng: np.random.Generator, side: int) -> Ints:
    """Where the walls stand along one side, those just outside it included."""
    count = max(2, round((side + 1) / ROOM_PITCH))
    walls = np.linspace(-1, side, count + 1).astype(int)
    leeway = int(np.diff(walls).min() >= 5)
    walls[1:-1] += rng.integers(-leeway, leeway + 1, count - 1)
    return walls
