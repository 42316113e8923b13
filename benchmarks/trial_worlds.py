"""Generated worlds with ice and pits added, on which the defaults are tried."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

import rlcore
from rlcore.worlds import World
from rlcore.worlds.generators import GENERATORS

# The ice and the pits that each variety adds.
VARIETIES = {
    "plain": (None, None),
    "slip": ("everywhere", None),
    "icy cells": ("cells", None),
    "slip, pits in dead ends": ("everywhere", "dead ends"),
    "icy cells, pits in walls": ("cells", "walls"),
    "pits in walls": (None, "walls"),
}
SLIP, ICY_SLIP, ICY_SHARE = 0.2, 0.5, 0.25
PIT_SHARES = {"dead ends": 0.4, "walls": 0.06}

# A newcomer's drawing, with the rewards left as they come: the pit is nearly as good as the goal.
FIRST_MAZE = {
    "grid": [
        "S.....#.....",
        "......#.....",
        "......#.....",
        "..~~~~#.....",
        "..~~~~D.....",
        "....H.#.....",
        "......#.....",
        ".k....#.....",
        "......#....G",
    ],
    "legend": {"~": {"slip": 0.5}, "k": {"kind": "key"}, "D": {"kind": "door"}},
}


def _with_hazards(world: World, ice: str | None, pits: str | None, seed: int) -> World:
    """Pits never close the way: they replace walls, or dead ends off the shortest path."""
    rng, cells = np.random.default_rng(seed), np.array([list(row) for row in world.grid])
    way = rlcore.solve(world).path
    if pits:
        walls = np.pad(cells == "#", 1, constant_values=True).astype(int)
        around = walls[:-2, 1:-1] + walls[2:, 1:-1] + walls[1:-1, :-2] + walls[1:-1, 2:]
        sites = cells == "#" if pits == "walls" else (cells == ".") & (around >= 3)
        sites[tuple(np.transpose(way))] = False
        cells[sites & (rng.random(cells.shape) < PIT_SHARES[pits])] = "H"
    if ice == "cells":
        cells[(cells == ".") & (rng.random(cells.shape) < ICY_SHARE)] = "~"
    # As on a generated lake, a pit costs four times the way, so that giving up never pays.
    legend = {"~": {"slip": ICY_SLIP}, "H": {"reward": -4.0 * len(way)}}
    grid, slip = ["".join(row) for row in cells], SLIP * (ice == "everywhere")
    return World.parse({"grid": grid, "legend": legend, "slip": slip, "gamma": world.gamma})


def generated(shapes: Sequence[tuple[int, int]], first_seed: int) -> Iterator[tuple[str, World]]:
    """Every generator in every variety, with the shapes taken in turn."""
    for row, kind in enumerate(GENERATORS):
        for column, (variety, hazards) in enumerate(VARIETIES.items()):
            rows, cols = shapes[(row + column) % len(shapes)]
            seed = first_seed + row * len(VARIETIES) + column
            world = rlcore.generate(kind, rows, cols, seed=seed)
            if kind == "lake":  # it has ice and pits of its own
                yield f"lake {rows}x{cols}, seed {seed}", world
            else:
                yield f"{kind} {rows}x{cols}, {variety}", _with_hazards(world, *hazards, seed)


def slippery(seed: int, **rules: Any) -> World:
    """8 x 8, with walls and pits strewn about, where the best policy mostly reaches the goal."""
    rng = np.random.default_rng(seed)
    while True:
        cells = rng.choice(list(".#H"), (8, 8), p=[0.78, 0.12, 0.1])
        cells[0, 0], cells[-1, -1] = "S", "G"
        world = World.parse({"grid": ["".join(row) for row in cells], "slip": SLIP} | rules)
        if rlcore.solve(world).success_rate > 0.6:
            return world


def held_out() -> dict[str, World]:
    """The defaults were tuned on seeds from 0, in other shapes.

    These are half of the pairs of generator and variety, as on a chessboard.
    """
    worlds = generated([(20, 20), (11, 11), (13, 17), (18, 20), (7, 12)], first_seed=1000)
    return dict(
        entry for index, entry in enumerate(worlds) if sum(divmod(index, len(VARIETIES))) % 2 == 0
    )
