"""What lies outside a pictured maze whose outer wall is round, crooked or of any other shape."""

import numpy as np
from scipy import ndimage

from rlcore.arrays import Bools
from rlcore.worlds.formats.ends import MAX_OPENINGS
from rlcore.worlds.formats.lattice import run_lengths
from rlcore.worlds.formats.maze import regions

MAX_PIECES = 20_000
AROUND = np.ones((3, 3), bool)


def large_pieces(mask: Bools) -> Bools:
    """Without captions, arrows and specks."""
    labels, count = ndimage.label(mask, AROUND)
    if not 0 < count <= MAX_PIECES:
        return mask
    pieces = filter(None, ndimage.find_objects(labels))
    extents = np.array([0, *(max(y.stop - y.start, x.stop - x.start) for y, x in pieces)])
    large: Bools = (extents > extents.max() / 4)[labels]
    return large


def find_outside(walls: Bools) -> Bools | None:
    """Where a ball too large for the passages can roll from afar; None if nothing is enclosed."""
    sides = (walls[0], walls[-1], walls[:, 0], walls[:, -1])
    if walls.all() or min(side.mean() for side in sides) > 0.7:  # the border is the outer wall
        return None
    passage = int(np.median(run_lengths(~walls, ~walls.T)))
    radius = min(2 * passage, max(walls.shape) // 4) + 1
    pad = radius + 2
    clear = ndimage.distance_transform_edt(np.pad(~large_pieces(walls), pad, constant_values=True))
    centres = regions(clear > radius)
    swept = ndimage.distance_transform_edt(centres != centres[0, 0]) <= radius
    # The ball does not reach into every dent of the wall, and a row of dents would be a way.
    free = np.pad(~walls, pad, constant_values=True)
    outside = ndimage.binary_dilation(swept & free, iterations=1 + passage // 8, mask=free)
    rim = ndimage.binary_dilation(outside) & ~outside
    inner = (slice(pad, -pad),) * 2
    encloses = free[rim].mean() < 0.3 and (free & ~outside)[inner].mean() > 0.2
    return outside[inner] if encloses else None


def mouths(floor: Bools, outside: Bools) -> list[int]:
    """The middle cell of each opening that leads into the maze, in reading order."""
    parts = regions(floor)
    maze = parts == np.bincount(parts[floor]).argmax()
    beyond = ndimage.binary_dilation(outside, border_value=1)
    labels, count = ndimage.label(maze & beyond, AROUND)
    if count > MAX_OPENINGS:
        return []
    gaps = (np.argwhere(labels == label) for label in range(1, count + 1))
    middles = (gap[np.linalg.norm(gap - gap.mean(axis=0), axis=1).argmin()] for gap in gaps)
    return sorted(int(row * floor.shape[1] + col) for row, col in middles)
