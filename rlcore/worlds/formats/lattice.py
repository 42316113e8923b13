"""Finding the grid of cells in a picture's walls: equal blocks, or thin lines between cells."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Bools, Floats, Ints
from rlcore.worlds.world import MAX_SIDE

MOST_CELLS = 2 * MAX_SIDE + 1  # past the limit, so that a refusal can give the size
RULED = 10  # pixels; cells of this size may have lines ruled between them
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

    def insides(self) -> Ints:
        """Three pixels of each cell, clear of its lines."""
        reach = int(0.3 * (self.pitch - self.line))
        return np.stack([self.centres() + step for step in (-reach, 0, reach)], axis=1).ravel()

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
    if not (down and across) or all(map(_is_of_blocks, (down, across))):
        return None
    if walls[np.ix_(down.insides(), across.insides())].mean() > 0.02:
        return None
    # A wall runs the whole side of a cell; a doorway in one means that the cells are finer.
    upright = walls[np.ix_(down.insides(), across.lines()[1:-1])].reshape(down.count, 3, -1)
    level = walls.T[np.ix_(across.insides(), down.lines()[1:-1])].reshape(across.count, 3, -1)
    partial = sum(np.count_nonzero(side.any(1) != side.all(1)) for side in (upright, level))
    return (down, across) if partial <= 0.05 * down.count * across.count else None


def _is_of_blocks(axis: Axis) -> bool:
    """Lines are cells themselves if as thick as the gaps, far thicker, or few and bold."""
    gap = axis.pitch - axis.line
    is_even = abs(gap - axis.line) < max(0.9, 0.08 * axis.pitch)
    return is_even or gap < axis.line / 4 or (axis.count <= 3 and gap < 4.5 * axis.line)


def block_lattice(walls: Bools) -> Lattice | None:
    """The largest blocks that every edge agrees with, square or nearly so."""
    shortest = float(np.percentile(run_lengths(walls, walls.T, ~walls, ~walls.T), 10))
    return _blocks(walls, 2, shortest / 0.6) or _blocks(walls, RULED, min(walls.shape) / 3)


def _blocks(walls: Bools, least: float, most: float) -> Lattice | None:
    height, width = walls.shape
    downs, acrosses = (_block_counts(view, least, most) for view in (walls.T, walls))
    sizes = [(rows, cols) for cols in acrosses if (rows := round(cols * height / width)) in downs]
    if downs and acrosses and min(downs[0], acrosses[0]) >= 5:
        stretch = (height / downs[0]) / (width / acrosses[0])
        if 0.6 < stretch < 1 / 0.6 and (not sizes or sizes[0][1] >= 2 * acrosses[0]):
            sizes.insert(0, (downs[0], acrosses[0]))
    if not sizes:
        return None
    rows, cols = sizes[0]
    return Axis(rows, height / rows), Axis(cols, width / cols)


def _edges(walls: Bools) -> tuple[Ints, Ints, Ints]:
    """The columns where something changes, and in how many rows a wall begins and ends there."""
    begins = np.count_nonzero(walls[:, 1:] > walls[:, :-1], axis=0)
    ends = np.count_nonzero(walls[:, 1:] < walls[:, :-1], axis=0)
    used = np.flatnonzero(begins + ends)
    return used + 1, begins[used], ends[used]


def _near(places: NDArray[np.number[Any]], pitch: float, slack: float) -> Bools:
    near: Bools = np.abs(places - np.round(places / pitch) * pitch) <= slack
    return near


def _block_counts(walls: Bools, least: float, most: float) -> list[int]:
    places, begins, ends = _edges(walls)
    width, weights = walls.shape[1], begins + ends
    counts = []
    for count in range(max(1, int(width / most)), min(int(width / least), MOST_CELLS) + 1):
        pitch = width / count
        slack = min(0.5 + 0.15 * pitch, 1.5 + 0.04 * pitch)
        if weights[_near(places, pitch, slack)].sum() >= 0.97 * weights.sum():
            counts.append(count)
    return counts


def _inner_face(shares: Floats, line: float) -> int:
    """Where the outer wall ends, given how much of each column is wall; 0 if there is none."""
    near = shares[: int(4 * line) + 3]
    peak = int(np.argmax(near > 0.45))
    low = near[peak:].min()
    if near[peak] <= 0.45 or near.max() - low < 0.15:
        return 0
    return peak + int(np.argmax(near[peak:] < (near[peak] + low) / 2))


def _thin_axis(walls: Bools) -> Axis | None:
    line = stroke(walls)
    # The outer wall may be thicker or thinner than the rest, so go by its inner faces.
    shares = walls.mean(axis=0)
    first, last = _inner_face(shares, line), len(shares) - _inner_face(shares[::-1], line)
    if not 0 < first < last < len(shares):
        return None
    places, begins, ends = _edges(walls[:, first - 1 : last + 1])
    places, span = places - 1, last - first + line
    for count in range(2, min(int(span / (line + 0.9)), MOST_CELLS) + 1):
        pitch = span / count
        if pitch < 4 and abs(pitch - round(pitch)) > 0.5 / count:
            continue  # so fine a grid would fit anything, were it not of whole pixels
        slack = min(0.8 + 0.2 * min(line, pitch - line), 0.25 * pitch)
        agree = (
            ends[_near(places, pitch, slack)].sum()
            + begins[_near(places + line, pitch, slack)].sum()
        )
        if agree >= 0.85 * (begins.sum() + ends.sum()):
            return Axis(count, pitch, first - line, line)
    return None
