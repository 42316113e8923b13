"""Placing a start or a goal that the file does not mark."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from rlcore.arrays import Ints
from rlcore.worlds.formats.maze import CLIFF, FLOOR, GOAL, PIT, START, WALL, Maze, ring
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.moves import in_words

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MAX_OPENINGS = 4  # with more, the border is no outer wall
PLACES = {
    "openings": "where the outer wall is open",
    "usual": "where such mazes usually have them",
    "corners": "towards the top left and bottom right",
    "farthest": "as far apart as can be walked",
    "none": "nowhere",
}

Ends = tuple[list[int], list[int]]  # starts and goals, each as row * cols + col


def place_ends(maze: Maze, notes: Notes) -> None:
    starts, goals = (np.flatnonzero(maze.cells == end).tolist() for end in (START, GOAL))
    if starts and goals:
        return
    missing = "goal" if starts else "start" if goals else "start or goal"
    ways = _Survey(maze).ways(starts, goals) | {"none": (starts, goals)}
    labels = {way: PLACES[way] for way in ways}
    way = notes.choose(
        "ends", f"The file marks no {missing}: placed {{}}.", labels, next(iter(ways))
    )
    ends = ways[way]
    if not (starts or goals) and way != "none":
        ends = orient(ends, maze.cells.shape[1], notes)
    maze.cells.flat[ends[0]], maze.cells.flat[ends[1]] = START, GOAL


def orient(ends: Ends, cols: int, notes: Notes) -> Ends:
    """Say which way the walk between two ends goes, which the file does not."""
    first, second = (in_words(divmod(end[0], cols)) for end in ends)
    labels = {"forward": f"from {first} to {second}", "backward": f"from {second} to {first}"}
    forward = notes.choose("direction", "The way leads {}.", labels, "forward") == "forward"
    return ends if forward else (ends[1], ends[0])


class _Survey:
    """The maze as a graph of the cells that can be walked on."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.index = np.arange(maze.cells.size, dtype=np.int32).reshape(maze.cells.shape)
        self.free = (maze.cells == FLOOR).ravel()

    def ways(self, starts: list[int], goals: list[int]) -> dict[str, Ends]:
        """Each way to supply what is missing, the likeliest first."""
        marked = (starts or goals)[:1]
        openings = self._openings()
        if marked:
            region = self._region(marked[0])
            others = {
                "openings": region[np.isin(region, openings)][-1:].tolist(),
                "farthest": region[self.free[region]][-1:].tolist(),
            }
            return {way: (starts or end, goals or end) for way, end in others.items() if end}
        region = self._largest_region()
        if len(region) < 2:
            return {}
        ways: dict[str, Ends] = {}
        if len(openings) > 1:
            ways["openings"] = (openings[:1], openings[-1:])
        elif openings and len(reach := self._region(openings[0])) > 1:
            ways["openings"] = (openings, [int(reach[-1])])
        usual = [int(self.index[cell]) for cell in self.maze.usual_ends]
        if usual and usual[0] not in usual[1:] and np.isin(usual, self._region(usual[0])).all():
            ways["usual"] = (usual[:1], usual[1:])
        ways["corners"] = ([int(region[0])], [int(region[-1])])
        far = int(self._region(int(region[0]))[-1])
        return ways | {"farthest": ([far], [int(self._region(far)[-1])])}

    def _openings(self) -> list[int]:
        """The middle of each gap in the outer wall, in reading order; but none that is marked."""
        maze = self.maze
        if maze.openings is not None:
            return [cell for cell in maze.openings if self.free[cell]]
        around = ring(self.index)
        is_open = ring(maze.cells != WALL if maze.gaps is None else maze.gaps)
        if is_open.mean() > (0.3 if maze.gaps is None else 0.7):
            return []
        shift = -int(is_open.argmin())  # so that no gap is cut in two
        around, is_open = np.roll(around, shift), np.roll(is_open, shift)
        bounds = np.flatnonzero(np.diff(is_open, append=False)).reshape(-1, 2) + 1
        gaps = [np.sort(around[first:last]) for first, last in bounds]
        if len(gaps) == 1 and maze.gaps is not None:  # two gaps, beside neighbouring cells
            gaps = list(gaps[0][:, None])
        if len(gaps) > MAX_OPENINGS:
            return []
        return sorted(int(gap[(len(gap) - 1) // 2]) for gap in gaps if self.free[gap].all())

    @cached_property
    def _graph(self) -> csr_array[np.float64]:
        from scipy.sparse import csr_array  # slow to import, and most files mark their ends

        walkable, index = ~np.isin(self.maze.cells, [WALL, PIT, CLIFF]), self.index
        across, down = walkable[:, :-1] & walkable[:, 1:], walkable[:-1] & walkable[1:]
        if fences := self.maze.fences:
            across, down = across & ~fences[0][:, :-1], down & ~fences[1][:-1]
        tails = np.concatenate([index[:, :-1][across], index[:-1][down]])
        heads = np.concatenate([index[:, 1:][across], index[1:][down]])
        return csr_array((np.ones(len(tails)), (tails, heads)), shape=(index.size, index.size))

    def _region(self, cell: int) -> Ints:
        """The cells that can be reached from one, the nearest first."""
        from scipy.sparse.csgraph import breadth_first_order

        return breadth_first_order(self._graph, cell, directed=False)[0]

    def _largest_region(self) -> Ints:
        from scipy.sparse.csgraph import connected_components

        labels = connected_components(self._graph, directed=False)[1]
        largest = np.bincount(labels[self.free], minlength=1).argmax()
        return np.flatnonzero((labels == largest) & self.free)
