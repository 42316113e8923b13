"""A world cut down for a thumbnail."""

import math

from rlcore import World
from rlcore.worlds.tiles import LegendEntry

SIDE = 64
LANDMARKS = ("key", "start", "goal")


def preview(world: World) -> World:
    """The world itself if it is small; otherwise every nth row and column, and its landmarks."""
    # An even stride would meet only a maze's walls, or only its passages.
    stride = math.ceil(max(world.rows, world.cols) / SIDE) | 1
    if stride == 1:
        return world.model_copy(update={"description": ""})
    tiles = world.tiles()
    grid = [list(row[::stride]) for row in world.grid[::stride]]
    for symbol, tile in tiles.items():
        if tile.kind in LANDMARKS:
            row, col = world.find(symbol)
            grid[row // stride][col // stride] = symbol
    shown = {symbol for row in grid for symbol in row}
    return world.model_copy(
        update={
            "description": "",
            "grid": ["".join(row) for row in grid],
            "legend": {
                # A portal's exit may not have been among the cells that are left.
                symbol: LegendEntry(kind="floor") if entry.to else entry
                for symbol, entry in world.legend.items()
                if symbol in shown
            },
            "fences": [
                (row // stride, col // stride, side)
                for row, col, side in world.fences
                if row % stride == col % stride == 0
            ],
        }
    )
