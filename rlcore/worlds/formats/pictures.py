"""Pictures of mazes: walls in one colour on another, and perhaps coloured marks for the ends."""

from functools import cache

import numpy as np
from scipy import ndimage

from rlcore.arrays import Bools, Ints
from rlcore.validation import InputError
from rlcore.worlds.formats.ends import orient
from rlcore.worlds.formats.inks import Inks, open_picture, separate
from rlcore.worlds.formats.lattice import Axis, Lattice, block_lattice, stroke, thin_lattice
from rlcore.worlds.formats.maze import (
    FLOOR,
    GOAL,
    START,
    WALL,
    Maze,
    breaks,
    check_size,
    ring,
    with_thin_walls,
)
from rlcore.worlds.formats.notes import Notes
from rlcore.worlds.formats.outside import MAX_PIECES, find_outside, large_pieces, mouths
from rlcore.worlds.formats.sketches import read_sketch
from rlcore.worlds.world import MAX_SIDE

MAX_BLENDS = 0.3
MAX_MARKS = 16

Box = tuple[slice, slice]


def read_picture(content: bytes, notes: Notes) -> Maze:
    inks = separate(open_picture(content))
    masks = {"dark": inks.dark, "light": inks.light}
    outline = cache(lambda shade: _outline(masks[shade]))
    labels = {"dark": "the darker colour", "light": "the lighter colour"}
    shade = notes.choose("wall", "The walls are {}.", labels, _wall_shade(inks, outline("light")))
    maze, lattice, box = _read_walls(masks[shade], outline(shade), inks, notes)
    _mark_ends(maze, inks, box, lattice, notes)
    return maze


def _outline(mask: Bools) -> Box | None:
    """Where a mask's outer wall is, if it has one. Captions and arrows lie outside it."""
    if not mask.any():
        return None
    box = _bounds(mask)
    if _is_framed(mask[box]):
        return _inside_border(mask, box) or box
    box = _bounds(large_pieces(mask))
    return box if _is_framed(mask[box]) else None


def _inside_border(mask: Bools, box: Box) -> Box | None:
    """A screenshot may have a line all round it, well clear of the maze's own outer wall."""
    height, width = mask[box].shape
    line = int(mask[box][:, width // 2].argmin())
    inner = mask[box][line + 1 : height - line - 1, line + 1 : width - line - 1]
    if not (line and ring(mask[box]).all() and inner.any()) or ring(inner).any():
        return None
    rows, cols = _bounds(inner)
    if min(rows.start, cols.start) < 2 * line or not _is_framed(inner[rows, cols]):
        return None
    if inner[rows, cols].mean() > 0.8:  # an obstacle in a room
        return None
    top, left = (side.start + line + 1 for side in box)
    return slice(top + rows.start, top + rows.stop), slice(left + cols.start, left + cols.stop)


def _bounds(mask: Bools) -> Box:
    rows, cols = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)


def _whole(mask: Bools) -> Box:
    return slice(0, mask.shape[0]), slice(0, mask.shape[1])


def _is_framed(mask: Bools) -> bool:
    depth = 1 + min(mask.shape) // 100  # the rim of a blurred line is ragged
    sides = (mask[:depth], mask[-depth:], mask.T[:depth], mask.T[-depth:])
    shares = [side.any(axis=0).mean() for side in sides]
    return bool(min(shares) > 0.45 and np.mean(shares) > 0.75)


def _wall_shade(inks: Inks, box: Box | None) -> str:
    """Dark, unless the light colour has an outline `box` that is more like an outer wall."""
    if not box:
        return "dark"
    light, dark = inks.light[box], inks.dark[box]
    gaps, line = breaks(ring(light)), stroke(light)
    if line < stroke(dark) / 2 and ndimage.minimum_filter(light, int(2 * line) + 2).mean() > 0.02:
        return "dark"  # light cells, and light lines that are only ruled between all cells
    is_thin = line < stroke(dark) / 2
    if light.shape != inks.light.shape:  # the dark round it is an outer wall, or else a margin
        is_margin = min(box[0].start, box[1].start) > 1.5 * stroke(dark) and 0 < gaps <= 2
        return "light" if is_margin or (is_thin and light.mean() < 0.36) else "dark"
    if gaps:
        return "light" if gaps <= 2 and (is_thin or dark.mean() > 0.35) else "dark"
    return "light" if dark.mean() > 0.64 else "dark"


def _read_walls(
    mask: Bools, outline: Box | None, inks: Inks, notes: Notes
) -> tuple[Maze, Lattice, Box]:
    box = outline if outline and notes.choices.get("margin") != "keep" else _whole(mask)
    walls = mask[box]
    thin = thin_lattice(walls)
    blocks = None if thin else block_lattice(walls)
    if walls.any() and _may_be_freehand(walls, thin, blocks):
        drawn = outline or _bounds(large_pieces(mask))
        if (sketch := read_sketch(mask[drawn])) and _are_thin(walls, notes):
            lattice, upright, level = sketch
            return _fenced(upright, level), lattice, drawn
        if not (thin or blocks):
            return _read_pixels(mask, drawn, bool(outline), inks, notes)
    if outline and mask[outline].shape != mask.shape:
        _trims(notes)
    if thin and _are_thin(walls, notes):
        return _between_lines(walls, thin), thin, box
    lattice = blocks or block_lattice(walls) or _pixel_lattice(walls, inks)
    return _of_blocks(walls, lattice, notes), lattice, box


def _may_be_freehand(walls: Bools, thin: Lattice | None, blocks: Lattice | None) -> bool:
    """Slivers of cells, or blocks finer than the pen, can be fitted to any drawing."""
    if thin:
        return not 1 / 3 < thin[0].pitch / thin[1].pitch < 3
    return not blocks or blocks[1].pitch < 0.7 * stroke(walls)


def _trims(notes: Notes) -> bool:
    labels = {"trim": "a margin", "keep": "part of the maze"}
    message = "What lies outside the outer wall is {}."
    return notes.choose("margin", message, labels, "trim") == "trim"


def _are_thin(walls: Bools, notes: Notes) -> bool:
    labels = {"thin": "thin walls between cells"}
    if max(walls.shape) <= MAX_SIDE:
        labels["blocks"] = "cells that are walls"
    return notes.choose("lines", "The lines are {}.", labels, "thin") == "thin"


def _read_pixels(
    mask: Bools, drawn: Box, is_framed: bool, inks: Inks, notes: Notes
) -> tuple[Maze, Lattice, Box]:
    """A cell for each pixel. What is outside the outer wall is cut off, or else walled up."""
    _pixel_lattice(mask[drawn], inks)  # refuses a large picture before the costly part
    outside = find_outside(mask[drawn])
    # With no outer wall, a picture that was made a pixel a cell may well have an open border.
    box = drawn if is_framed or outside is not None else _bounds(mask)
    has_margin = mask[box].shape != mask.shape and (is_framed or stroke(mask) >= 2)
    if not ((has_margin or outside is not None) and _trims(notes)):
        box, outside = _whole(mask), None
    lattice = _pixel_lattice(mask[box], inks)
    maze = _of_blocks(mask[box], lattice, notes)
    if outside is not None:
        maze.cells[outside] = WALL
        maze.openings = mouths(maze.cells == FLOOR, outside)
    return maze, lattice, box


def _pixel_lattice(walls: Bools, inks: Inks) -> Lattice:
    if max(walls.shape) > MAX_SIDE or inks.blends > MAX_BLENDS:
        size = "{} x {}".format(*walls.shape)
        raise InputError(
            f"found no grid of cells in the picture's {size} pixels. It must show an upright "
            f"maze in two colours, or have a pixel a cell and at most {MAX_SIDE} a side"
        )
    return Axis(walls.shape[0], 1), Axis(walls.shape[1], 1)


def _of_blocks(walls: Bools, lattice: Lattice, notes: Notes) -> Maze:
    down, across = lattice
    check_size(down.count, across.count)
    scale = f"A cell is {across.pitch:.3g} x {down.pitch:.3g} pixels."
    notes.add("scale", scale if across.pitch > 1 else "Found no larger cells: each pixel is one.")
    blocks = walls[np.ix_(down.centres(), across.centres())]
    return Maze("picture", np.where(blocks, WALL, FLOOR).astype(np.uint8))


def _between_lines(walls: Bools, lattice: Lattice) -> Maze:
    down, across = lattice
    check_size(down.count, across.count)
    ys, xs = (
        axis.lines().clip(0, side - 1) for axis, side in zip(lattice, walls.shape, strict=True)
    )
    upright = _on_lines(walls[down.centres()], xs, across)
    level = _on_lines(walls.T[across.centres()], ys, down).T
    return _fenced(upright, level)


def _fenced(upright: Bools, level: Bools) -> Maze:
    cells = np.full((len(upright), level.shape[1]), FLOOR, np.uint8)
    return with_thin_walls("picture", cells, upright, level)


def _on_lines(walls: Bools, lines: Ints, axis: Axis) -> Bools:
    """A fine line may lie a pixel to either side of where it is due."""
    reach = (-1, 0, 1) if axis.pitch - axis.line >= 4 else (0,)
    found: Bools = np.any(
        [walls[:, (lines + step).clip(0, walls.shape[1] - 1)] for step in reach], axis=0
    )
    return found


def _mark_ends(maze: Maze, inks: Inks, box: Box, lattice: Lattice, notes: Notes) -> None:
    """The reddest marks are goals, and the others starts."""
    marked = ~(inks.dark | inks.light)
    if not marked.any():
        return
    marks = _marks(marked, inks, box, lattice)
    marks = {cell: redness for cell, redness in marks.items() if maze.cells.flat[cell] == FLOOR}
    if not marks:
        notes.add("colors", "Other colours are read as open cells.")
        return
    reddest = max(marks.values())
    goals = [cell for cell, redness in marks.items() if redness > reddest - 40]
    starts = [cell for cell in marks if cell not in goals]
    if not starts and (len(goals) == 2 or reddest < 0):
        starts, goals = goals[:1], goals[1:]
    notes.add("colors", "The coloured marks are the ends of the way, and red is the goal.")
    if starts and goals:
        starts, goals = orient((starts, goals), maze.cells.shape[1], notes)
    maze.cells.flat[starts], maze.cells.flat[goals] = START, GOAL


def _marks(marked: Bools, inks: Inks, box: Box, lattice: Lattice) -> dict[int, int]:
    """The cell and the redness of each spot of colour. A route that is drawn in is no spot."""
    down, across = lattice
    labels, count = ndimage.label(marked, np.ones((3, 3)))
    marks = {}
    spots = ndimage.find_objects(labels) if count <= MAX_PIECES else []
    for label, spot in enumerate(filter(None, spots), 1):  # no label is skipped, so none is None
        ys, xs = np.nonzero(labels[spot] == label)
        if (
            len(ys) < across.pitch**2 / 30
            or max(ys.max() / down.pitch, xs.max() / across.pitch) > 3.5
        ):
            continue
        ys, xs = ys + spot[0].start, xs + spot[1].start
        row, col = (
            down.cell(ys.mean() + 0.5 - box[0].start),
            across.cell(xs.mean() + 0.5 - box[1].start),
        )
        middle = (int(xs[len(xs) // 2]), int(ys[len(ys) // 2]))
        red, green, blue = np.array(inks.picture.getpixel(middle)).tolist()
        marks[row * across.count + col] = red - max(green, blue)
    return marks if len(marks) <= MAX_MARKS else {}
