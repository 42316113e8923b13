"""The art of each kind of tile."""

import math
from dataclasses import dataclass

import numpy as np
from matplotlib.colors import CSS4_COLORS
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from rlcore.arrays import Bools, Floats
from rlcore.pictures import colors
from rlcore.pictures.pen import (
    Pen,
    bar,
    hollow,
    joined,
    lettering,
    placed,
    polygon,
    ring,
    rounded_square,
)
from rlcore.pictures.scale import number
from rlcore.worlds import World
from rlcore.worlds.moves import Move, offset
from rlcore.worlds.tiles import Tile

TILE = rounded_square(0.95, 0.09)
FRAME = hollow(TILE, rounded_square(0.87, 0.06))
FLAG = polygon(
    (-0.17, -0.27), (0.21, -0.27), (0.12, -0.13), (0.21, 0.01), (-0.12, 0.01), (-0.12, 0.28),
    (-0.17, 0.28),
)  # fmt: skip
PIT = Path.unit_circle().transformed(Affine2D().scale(0.31, 0.17))
CRAGS = polygon(
    (-0.33, 0.17), (-0.19, -0.09), (-0.1, 0.04), (0.02, -0.2), (0.16, 0.05), (0.22, -0.03),
    (0.33, 0.17),
)  # fmt: skip
FLAKE = joined(*(placed(bar((0, -0.3), (0, 0.3), 0.07), turn=n * math.pi / 3) for n in range(3)))
CHEVRON = polygon(
    (-0.13, -0.24), (-0.02, -0.24), (0.14, 0), (-0.02, 0.24), (-0.13, 0.24), (0.03, 0)
)
KEY = joined(
    placed(ring(0.16, 0.08), (-0.18, 0)),
    bar((-0.05, 0), (0.34, 0), 0.08),
    *(bar((x, 0), (x, 0.16), 0.07) for x in (0.18, 0.305)),
)
DOOR = rounded_square(0.7, 0.12).transformed(Affine2D().scale(0.8, 1.05))
KEYHOLE = joined(Path.circle((0, -0.06), 0.085), bar((0, -0.05), (0, 0.17), 0.08))


def heading(move: Move) -> float:
    """Clockwise from the right, in radians."""
    return math.atan2(*offset(move))


def key_color(world: World, tile: Tile) -> str:
    named = colors.KEYS.get(str(tile.color)) or CSS4_COLORS.get(str(tile.color))
    names = sorted({each.color for each in world.tiles().values() if each.color})
    return str(named or colors.SPARE_KEYS[names.index(str(tile.color))])


def ground(tile: Tile, is_open: bool, has_icon: bool) -> str:
    """A tile's own colour. Without room for an icon, goals and pits need a strong one."""
    if tile.kind == "wall" or (tile.kind == "door" and not is_open):
        return colors.WALL
    if tile.kind in ("goal", "pit") and has_icon:
        return colors.CARD
    plain = colors.ICE if tile.slip else colors.FLOOR
    return {"goal": colors.GOAL_DOT, "pit": colors.CLIFF, "cliff": colors.CLIFF}.get(
        tile.kind, plain
    )


@dataclass(frozen=True)
class Artist:
    pen: Pen
    world: World
    keys: list[str]  # those held
    ink: Floats  # [rows, cols, 3]
    is_crowded: bool  # numbers and arrows take the middle, so art shrinks into the corners
    has_labels: bool

    def draw(self, symbol: str, tile: Tile, cells: Bools, is_exit: bool) -> None:
        if tile.kind in ("goal", "pit", "cliff"):
            self._outcome(tile, cells)
        elif tile.kind in ("key", "door"):
            self._lock(tile, cells)
        elif tile.kind != "wall":
            self._traits(tile, cells)
            if tile.to or is_exit:
                self._portal(f"→{tile.to}" if tile.to else symbol, cells, is_exit)
            if tile.kind == "start":
                self._name("S", cells, colors.TEXT)

    def _outcome(self, tile: Tile, cells: Bools) -> None:
        icon, tint = {"goal": (FLAG, colors.GOOD), "pit": (PIT, colors.BAD)}.get(
            tile.kind, (CRAGS, colors.CRAGS)
        )
        if tile.kind != "cliff":
            self.pen.stamp(FRAME, cells, tint)
        self.pen.stamp(placed(icon, (0, -0.14), 0.72) if self.has_labels else icon, cells, tint)
        if self.has_labels:
            label = placed(lettering(_reward(tile), 0.21, is_bold=True), (0, 0.24))
            self.pen.stamp(label, cells, colors.CARD if tile.kind == "cliff" else tint)

    def _lock(self, tile: Tile, cells: Bools) -> None:
        is_done, color = tile.color in self.keys, key_color(self.world, tile)
        at, scale = ((-0.29, -0.3), 0.36) if is_done else ((0, 0), 1)
        self.pen.stamp(placed(KEY if tile.kind == "key" else DOOR, at, scale), cells, color)
        if tile.kind == "door":
            self.pen.stamp(placed(KEYHOLE, at, scale), cells, colors.TEXT)

    def _traits(self, tile: Tile, cells: Bools) -> None:
        emblems = [(FLAKE, colors.FROST)] if tile.slip else []
        if tile.wind:
            count = min(4, int(np.flatnonzero(tile.wind.chances)[-1]))
            gust = joined(
                *(placed(CHEVRON, (0.2 * n - 0.1 * (count - 1), 0)) for n in range(count))
            )
            emblems.append((placed(gust, turn=heading(tile.wind.direction)), colors.MUTED))
        if tile.mirrored:
            emblems.append((lettering("⇄", 0.8), colors.PORTAL))
        if tile.reward_std:
            emblems.append((lettering("±", 0.8), colors.MUTED))
        pays = tile.reward != self.world.step_reward
        is_alone = not (self.is_crowded or pays) and len(emblems) == 1 and tile.kind == "floor"
        for order, (emblem, tint) in enumerate(emblems):
            shape = (
                placed(emblem, scale=0.75)
                if is_alone
                else placed(emblem, (0.19 * order - 0.32, 0.32), 0.34)
            )
            self.pen.stamp(shape, cells, self.ink if self.is_crowded else tint)
        if pays and (self.is_crowded or tile.kind != "floor"):
            label = lettering(_reward(tile), 0.15, is_bold=True, width=0.3)
            self.pen.stamp(placed(label, (0.29, 0.36)), cells, self.ink)
        elif pays:
            tint = colors.GOOD if tile.reward > self.world.step_reward else colors.BAD
            self.pen.stamp(lettering(_reward(tile), 0.3, is_bold=True), cells, tint)

    def _portal(self, name: str, cells: Bools, is_exit: bool) -> None:
        if not self.is_crowded:
            self.pen.stamp(ring(0.33, 0.025 if is_exit else 0.07), cells, colors.PORTAL)
        self._name(name, cells, colors.PORTAL, size=0.28)

    def _name(self, name: str, cells: Bools, color: str, size: float = 0.48) -> None:
        if not self.is_crowded:
            self.pen.stamp(lettering(name, size, is_bold=True), cells, color)
            return
        scale = 1 if self.has_labels else 1.5
        at = (0.14 * scale - 0.46, 0.14 * scale - 0.46)
        self.pen.stamp(placed(Path.circle(radius=0.125), at, scale), cells, color)
        self.pen.stamp(placed(lettering(name, 0.16, True, 0.2), at, scale), cells, colors.CARD)


def _reward(tile: Tile) -> str:
    return ("+" if tile.reward > 0 else "") + number(tile.reward, digits=3)
