"""Finding the grid of cells in a picture's walls: equal blocks, or thin lines between cells."""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Bools, Floats, Ints
from rlcore.worlds.world import MAX_SIDE

MOST_CELLS = 2 * MAX_SIDE + 1  # past the limit, so that a refusal can give the size
SAMPLE = 600  # lines of pixels


@dataclass(frozen=True)
class Axis:
    """Cell k lies between the lines at `origin + k * pitch` and the next, each `line` thick."""

    count: int
    pitch: float
    origin: float = 0.0
    line: float = 0.0

    def lines(self) -> Ints:
        return (self.origin + self.line / 2 + np.arange(self.count + 1) * self.pitch).astype(int)

    def centres(self) -> Ints:
        offsets = (np.arange(self.count) + 0.5) * self.pitch
        return (self.origin + self.line / 2 + offsets).astype(int)

    def cell(self, pixel: float) -> int:
        return int(np.clip((pixel - self.origin - self.line / 2) // self.pitch, 0, self.count - 1))


Lattice = tuple[Axis, Axis]  # down the rows, and across the columns


def run_lengths(*masks: Bools) -> Ints:
    """The lengths of the unbroken stretches along some masks' rows."""
    lengths = []
    for mask in masks:
        lines = np.pad(mask[:: len(mask) // SAMPLE + 1], ((0, 0), (1, 1)))
        bounds = np.flatnonzero(lines[:, 1:] != lines[:, :-1])
        lengths.append(bounds[1::2] - bounds[::2])
    return np.concatenate(lengths)


def stroke(mask: Bools) -> float:
    """How thick a mask's upright lines are."""
    lengths = run_lengths(mask)
    if not len(lengths):
        return 0.0
    usual = np.bincount(lengths).argmax()
    return float(lengths[(abs(lengths - usual) <= 1) & (lengths <= 2 * usual)].mean())


def thin_lattice(walls: Bools) -> Lattice | None:
    down, across = _thin_axis(walls.T), _thin_axis(walls)
    if not (down and across):
        return None
    # Lines as thick as the cells between them are cells themselves.
    is_even = all(abs(axis.line / axis.pitch - 0.5) < 0.04 for axis in (down, across))
    return None if is_even else (down, across)


def block_lattice(walls: Bools) -> Lattice | None:
    """The largest blocks that every edge agrees with, square or nearly so."""
    shortest = np.percentile(run_lengths(walls, walls.T, ~walls, ~walls.T), 10)
    height, width = walls.shape
    downs, acrosses = (_block_counts(view, shortest) for view in (walls.T, walls))
    sizes = [(rows, cols) for cols in acrosses if (rows := round(cols * height / width)) in downs]
    if downs and acrosses and min(downs[0], acrosses[0]) >= 5:
        stretch = (height / downs[0]) / (width / acrosses[0])
        if 0.6 < stretch < 1 / 0.6:
            sizes.insert(0, (downs[0], acrosses[0]))
    if not sizes:
        return None
    rows, cols = sizes[0]
    return Axis(rows, height / rows), Axis(cols, width / cols)


def _edges(walls: Bools) -> tuple[Floats, Ints, Ints]:
    """The columns where something changes, and in how many rows a wall begins and ends there."""
    begins = np.count_nonzero(walls[:, 1:] > walls[:, :-1], axis=0)
    ends = np.count_nonzero(walls[:, 1:] < walls[:, :-1], axis=0)
    used = np.flatnonzero(begins + ends)
    return used + 1.0, begins[used], ends[used]


def _near(places: Floats, pitch: float, slack: float) -> Bools:
    return np.abs(places - np.round(places / pitch) * pitch) <= slack


def _block_counts(walls: Bools, shortest: float) -> list[int]:
    places, begins, ends = _edges(walls)
    width, weights = walls.shape[1], begins + ends
    counts = []
    for count in range(max(1, int(0.6 * width / shortest)), min(width // 2, MOST_CELLS) + 1):
        pitch = width / count
        slack = min(0.5 + 0.15 * pitch, 1.5 + 0.04 * pitch)
        if weights[_near(places, pitch, slack)].sum() >= 0.97 * weights.sum():
            counts.append(count)
    return counts


def _thin_axis(walls: Bools) -> Axis | None:
    line = stroke(walls)
    # The outer wall may be thicker or thinner than the rest, so go by its inner faces.
    solid = walls.mean(axis=0) > 0.72
    faces = np.flatnonzero(solid[1:] != solid[:-1]) + 1
    width = len(solid)
    first = next((face for face in faces if not solid[face]), width)
    last = next((face for face in faces[::-1] if solid[face]), 0)
    if max(first, width - last) > 4 * line + 2 or first >= last:
        return None
    places, begins, ends = _edges(walls[:, first - 1 : last + 1])
    places, span = places - 1, last - first + line
    for count in range(2, min(int(span / (line + 0.9)), MOST_CELLS) + 1):
        pitch = span / count
        slack = min(0.8 + 0.2 * min(line, pitch - line), 0.25 * pitch)
        agree = (
            ends[_near(places, pitch, slack)].sum()
            + begins[_near(places + line, pitch, slack)].sum()
        )
        if agree >= 0.85 * (begins.sum() + ends.sum()):
            return Axis(count, pitch, first - line, line)
    return None
