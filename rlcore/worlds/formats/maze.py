"""A maze as the readers find it, and the world that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.moves import Cell
from rlcore.worlds.tiles import DEFAULT_KINDS, DEFAULT_REWARDS
from rlcore.worlds.world import MAX_SIDE, Fence, World

MAX_FILE_BYTES = 48 * 2**20  # the largest world, with every fence, is 42 MB of JSON

FLOOR, WALL, START, GOAL, PIT, CLIFF, ICE, KEY, DOOR = b".#SGHC~KD"
SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwxyz"

Cells = NDArray[np.uint8]  # (rows, cols) of the symbols above
Legend = dict[str, dict[str, Any]]

EXTRA_TILES: dict[int, dict[str, Any]] = {
    ICE: {"slip": 0.5},
    KEY: {"kind": "key"},
    DOOR: {"kind": "door"},
}


@dataclass
class Details:
    """The rewards and colours that a file gives. Each mask covers cells of one kind."""

    tiles: list[tuple[Bools, dict[str, Any]]] = field(default_factory=list)
    step_reward: float = -1.0


@dataclass
class Maze:
    format: str
    cells: Cells
    fences: tuple[Bools, Bools] | None = None  # to the right of each cell, and below it
    gaps: Bools | None = None  # with fences: the cells that the outer wall is open beside
    rules: dict[str, Any] | None = None  # the world's other fields, if the format fixes them
    usual_ends: list[Cell] = field(default_factory=list)  # by custom: a start, then the goals
    openings: list[int] | None = None  # cells, if the outer wall is not the grid's border
    details: Details = field(default_factory=Details)

    def world(self) -> World:
        cells, legend = self._tiles()
        grid = [row.tobytes().decode() for row in cells]
        fences = fence_list(*self.fences) if self.fences else []
        rules = self.rules or self._plain_rules(cells, legend)
        return World.parse({"grid": grid, "fences": fences, **rules})

    def _tiles(self) -> tuple[Cells, Legend]:
        """Cells with details get a symbol of their own, unless all of their kind are alike."""
        cells, spare = self.cells.copy(), iter(SPARE_SYMBOLS)
        legend = {chr(code): fields for code, fields in EXTRA_TILES.items() if code in cells}
        for where, fields in self.details.tiles:
            code = int(cells[where][0])
            symbol = chr(code)
            usual = EXTRA_TILES.get(code, {})
            if (cells[~where] == code).any():
                usual, symbol = usual or {"kind": DEFAULT_KINDS[symbol]}, next(spare)
            cells[where], legend[symbol] = ord(symbol), usual | fields
        return cells, legend

    def _plain_rules(self, cells: Cells, legend: Legend) -> dict[str, Any]:
        """No discount, so that long paths stay distinct, and no pit cheaper than any walk."""
        step = self.details.step_reward
        if PIT in cells:
            walk = step * np.count_nonzero(cells != WALL)
            legend = {"H": {"reward": min(DEFAULT_REWARDS["pit"], float(walk))}} | legend
        # Where steps are free, only a discount makes the short way the best.
        return {"legend": legend, "step_reward": step} | ({"gamma": 1} if step < 0 else {})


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
