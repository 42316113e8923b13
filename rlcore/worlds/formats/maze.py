"""A maze as the readers find it, and the world that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.moves import Cell
from rlcore.worlds.tiles import DEFAULT_REWARDS
from rlcore.worlds.world import MAX_SIDE, Fence, World

MAX_FILE_BYTES = 48 * 2**20  # the largest world, with every fence, is 42 MB of JSON

FLOOR, WALL, START, GOAL, PIT, CLIFF = b".#SGHC"

Cells = NDArray[np.uint8]  # (rows, cols) of the six symbols above


@dataclass
class Maze:
    format: str
    cells: Cells
    fences: tuple[Bools, Bools] | None = None  # to the right of each cell, and below it
    gaps: Bools | None = None  # with fences: the cells that the outer wall is open beside
    rules: dict[str, Any] | None = None  # the world's other fields, if the format fixes them
    usual_ends: list[Cell] = field(default_factory=list)  # by custom: a start, then the goals

    def world(self) -> World:
        grid = [row.tobytes().decode() for row in self.cells]
        fences = fence_list(*self.fences) if self.fences else []
        return World.parse({"grid": grid, "fences": fences, **(self.rules or self._plain_rules())})

    def _plain_rules(self) -> dict[str, Any]:
        """No discount, so that long paths stay distinct, and no pit cheaper than any walk."""
        if PIT not in self.cells:
            return {"gamma": 1}
        reward = min(DEFAULT_REWARDS["pit"], -float(np.count_nonzero(self.cells != WALL)))
        return {"gamma": 1, "legend": {"H": {"reward": reward}}}


def check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE:
        size = f"{rows:,} x {cols:,}"
        raise InputError(f"the maze is {size}, past the limit of {MAX_SIDE} x {MAX_SIDE} cells")


def with_thin_walls(format: str, cells: Cells, upright: Bools, level: Bools) -> Maze:
    """`upright` is (rows, cols + 1) and `level` (rows + 1, cols): both include the outer wall."""
    gaps = np.zeros(cells.shape, bool)
    for edge in (0, -1):
        gaps[:, edge] |= ~upright[:, edge]
        gaps[edge] |= ~level[edge]
    right, down = upright[:, 1:].copy(), level[1:].copy()
    right[:, -1] = down[-1] = False
    return Maze(format, cells, (right, down), gaps)


def contest_ends(rows: int, cols: int) -> list[Cell]:
    """A micromouse runs from the bottom left corner to the centre."""
    middle = [sorted({(side - 1) // 2, side // 2}) for side in (rows, cols)]
    return [(rows - 1, 0), *((row, col) for row in middle[0] for col in middle[1])]


def fence_list(right: Bools, down: Bools) -> list[Fence]:
    """Fences in reading order."""
    rows, cols, sides = (each.tolist() for each in np.nonzero(np.stack([right, down], -1)))
    return list(zip(rows, cols, ["down" if side else "right" for side in sides], strict=True))


def fence_masks(world: World) -> tuple[Bools, Bools]:
    cols = world.cols
    masks = np.zeros((world.rows, cols, 2), bool)
    masks.flat[[2 * (row * cols + col) + (side == "down") for row, col, side in world.fences]] = 1
    return masks[..., 0], masks[..., 1]


def symbol_codes(rows: Sequence[str]) -> Ints:
    """The code point of each character, with short rows padded by spaces."""
    width = max(1, *map(len, rows))
    text = "".join(row.ljust(width) for row in rows)
    return np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(len(rows), width)


def ring(table: NDArray[Any]) -> NDArray[Any]:
    """The outermost entries, clockwise from the top left."""
    if min(table.shape) < 2:
        return table.ravel()
    return np.concatenate([table[0, :-1], table[:-1, -1], table[-1, :0:-1], table[:0:-1, 0]])


def breaks(wall: Bools) -> int:
    """How many separate gaps a ring has."""
    return int(np.count_nonzero(~wall & np.roll(wall, 1)))


def regions(mask: Bools) -> Ints:
    """A number for each connected part of a mask, and 0 outside it."""
    from scipy import ndimage  # slow to import, and most files never need it

    return ndimage.label(mask)[0]
