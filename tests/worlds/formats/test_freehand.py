"""Pictures whose lines lie on no exact grid."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

import rlcore
from rlcore.worlds.formats.maze import ring
from tests.worlds.formats.test_pictures import block_maze, expected, saved


def sketch(walls, pitch, pen, wobble, seed):
    """A stroke for each side of a cell, between corners that are a little off."""
    rows, cols = (side // 2 + 1 for side in walls.shape)
    corners = np.mgrid[:cols, :rows].T * pitch + 40
    corners += np.random.default_rng(seed).integers(-wobble, wobble + 1, corners.shape)
    image = Image.new("RGB", tuple((corners.max(axis=(0, 1)) + 40).tolist()), "white")
    for y, x in np.argwhere(walls):
        if y % 2 != x % 2:
            ends = [*corners[y // 2, x // 2], *corners[(y + 1) // 2, (x + 1) // 2]]
            ImageDraw.Draw(image).line(ends, "black", pen)
    return image


def rings():
    """A round maze, whose two openings are near each other only by the outside."""
    image = Image.new("RGB", (260, 240), "white")
    draw = ImageDraw.Draw(image)
    for radius, arcs in ((100, [(-60, -40), (-25, 285)]), (70, [(100, 80)]), (40, [(0, 340)])):
        for arc in arcs:
            draw.arc((130 - radius, 120 - radius, 130 + radius, 120 + radius), *arc, "black", 4)
    draw.line((174, 68, 193, 45), "black", 4)
    return image


@pytest.mark.parametrize(
    ("pitch", "pen", "wobble"), [(80, 5, 3), (40, 2, 3), (60, 3, 6), (50, 3, 1)]
)
@pytest.mark.parametrize(("seed", "rows", "cols"), [(0, 9, 9), (1, 9, 9), (2, 13, 19)])
def test_a_freehand_maze_has_its_grid(pitch, pen, wobble, seed, rows, cols):
    walls = block_maze(seed, rows, cols)
    image = sketch(walls, pitch, pen, wobble, seed)
    assert rlcore.read(saved(image)).world == expected(True, walls)


@pytest.mark.parametrize(
    ("image", "choices"),
    [(rings(), {}), (sketch(block_maze(0, 9, 9), 40, 4, 3, 0), {"lines": "blocks"})],
    ids=["round", "freehand"],
)
def test_no_way_leads_round_the_outside(image, choices):
    world = rlcore.read(saved(image), **choices).world
    assert 150 < world.rows < image.height - 30
    parts = ndimage.label([[cell != "#" for cell in row] for row in world.grid])[0]
    start, goal = world.find("S"), world.find("G")
    assert parts[start] == parts[goal]
    assert not ring(parts == parts[start]).any()
    assert rlcore.solve(world).path_steps > 250


def test_the_outside_can_be_kept():
    world = rlcore.read(saved(rings()), margin="keep").world
    assert (world.rows, world.cols, world.grid[1][1]) == (240, 260, ".")
