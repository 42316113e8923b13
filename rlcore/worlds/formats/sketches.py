"""Finding the grid of a maze drawn freehand, whose lines only run near where they are due."""

from collections.abc import Iterator
from itertools import islice, product

import numpy as np
from scipy import ndimage

from rlcore.arrays import Bools, Floats
from rlcore.worlds.formats.lattice import Axis, Lattice, stroke

SLACK = 0.2  # of a cell: how far a line may stray
LEAST_PITCH = 10  # pixels
MOST_CELLS = 100


def read_sketch(walls: Bools) -> tuple[Lattice, Bools, Bools] | None:
    """The grid, and its upright and level walls, if each side of a cell is drawn whole or not."""
    pen = stroke(walls)
    downs, acrosses = (list(islice(_axes(view, pen), 3)) for view in (walls.T, walls))
    for down, across in product(downs, acrosses):
        if not 0.6 < down.pitch / across.pitch < 1 / 0.6:
            continue
        upright, level = _drawn(walls, down, across), _drawn(walls.T, across, down).T
        sides = np.concatenate([upright.ravel(), level.ravel()])
        outer = np.concatenate([upright[:, 0], upright[:, -1], level[0], level[-1]])
        if ((sides > 0.3) & (sides < 0.95)).mean() <= 0.02 and outer.mean() > 0.7:
            return (down, across), upright > 0.5, level > 0.5
    return None


def _axes(walls: Bools, pen: float) -> Iterator[Axis]:
    """Each even spacing that the upright strokes agree with, the widest first."""
    ink = ndimage.minimum_filter1d(walls, int(2 * pen) + 3, axis=0, mode="constant").sum(axis=0)
    bands, count = ndimage.label(ndimage.maximum_filter1d(ink, 2 * int(pen) + 1))
    if count < 3:
        return
    places = np.arange(len(ink)) + 0.5
    first, last = (float(np.average(places, weights=ink * (bands == end))) for end in (1, count))
    for cells in range(2, min(int((last - first) / max(LEAST_PITCH, 4 * pen)), MOST_CELLS) + 1):
        pitch = (last - first) / cells
        astray = np.abs(((places - first) / pitch + 0.5) % 1 - 0.5) > SLACK
        if ink[astray].sum() <= 0.02 * ink.sum():
            yield Axis(cells, pitch, first)


def _drawn(walls: Bools, down: Axis, across: Axis) -> Floats:
    """(rows, cols + 1): how much of the middle half of each upright side has ink near it."""
    reach, half = int(SLACK * across.pitch), int(down.pitch / 4)
    near = np.stack(
        [walls[:, max(0, x - reach) : x + reach + 1].any(axis=1) for x in across.lines()], axis=1
    )
    return np.stack([near[y - half : y + half + 1].mean(axis=0) for y in down.centres()])
