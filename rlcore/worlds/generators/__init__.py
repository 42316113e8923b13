"""Seeded worlds of any size. Each has a way from its start to its goal, and is best left by it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from rlcore.chance import Seed, draw_seed
from rlcore.validation import InputError, Strict, unknown
from rlcore.worlds.generators import landscapes, mazes
from rlcore.worlds.generators.sketch import Shape, Sketch
from rlcore.worlds.world import MAX_SIDE, World

MIN_SIDE, DEFAULT_SIDE, MAX_DENSITY = 3, 21, 0.6


@dataclass(frozen=True)
class Generator:
    name: str
    summary: str
    draw: Callable[[np.random.Generator, Shape, float], Sketch]
    knob: Literal["loops", "density"] = "loops"
    default: float = 0.0
    help: str = "The share of inner walls to knock through. At 0 there is one way only."

    @property
    def maximum(self) -> float:
        return 1.0 if self.knob == "loops" else MAX_DENSITY


GENERATORS = {
    "backtracker": Generator(
        "Backtracker",
        "Long winding corridors with few branches.",
        partial(mazes.maze, mazes.backtrack),
    ),
    "prim": Generator("Prim", "Many short dead ends.", partial(mazes.maze, mazes.prim)),
    "wilson": Generator(
        "Wilson", "Every possible maze is equally likely.", partial(mazes.maze, mazes.wilson)
    ),
    "division": Generator(
        "Recursive division",
        "Long straight walls, each with one gap.",
        partial(mazes.maze, mazes.divide),
    ),
    "caves": Generator(
        "Caves",
        "Open caverns between rounded rock.",
        landscapes.caves,
        "density",
        0.4,
        "The share of rock, before sealed pockets are filled in.",
    ),
    "rooms": Generator(
        "Rooms",
        "Rooms of uneven size, joined by doorways.",
        mazes.rooms,
        "loops",
        0.2,
        "The share of blank walls that get a doorway too.",
    ),
    "lake": Generator(
        "Lake",
        "Ice and holes, with one way across that is safe if not short.",
        landscapes.lake,
        "density",
        0.15,
        "The share of cells that are holes.",
    ),
}


def _side(description: str) -> Any:
    return Field(None, ge=MIN_SIDE, le=MAX_SIDE, description=description)


class Recipe(Strict):
    kind: str = Field(json_schema_extra={"examples": list(GENERATORS)})
    size: int | None = _side(f"Both rows and cols; {DEFAULT_SIDE} if none is given")
    rows: int | None = _side("The height")
    cols: int | None = _side("The width")
    seed: Seed | None = Field(None, description="Drawn if not given")
    loops: float | None = Field(None, ge=0, le=1, description="For mazes and rooms")
    density: float | None = Field(None, ge=0, le=MAX_DENSITY, description="For caves and lakes")

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if self.kind not in GENERATORS:
            raise InputError(unknown("generator", self.kind, GENERATORS), ("kind",))
        knob = GENERATORS[self.kind].knob
        other = "density" if knob == "loops" else "loops"
        if getattr(self, other) is not None:
            raise InputError(f"{self.kind} takes {knob}, not {other}", (other,))
        return self

    def follow(self) -> tuple[World, int]:
        """The world, and the seed that made it."""
        generator, side = GENERATORS[self.kind], self.size or self.rows or self.cols or DEFAULT_SIDE
        rows, cols = self.rows or side, self.cols or side
        seed = draw_seed() if self.seed is None else self.seed
        given = getattr(self, generator.knob)
        amount = generator.default if given is None else given
        sketch = generator.draw(np.random.default_rng(seed), (rows, cols), amount)
        world = World(
            name=f"{generator.name} {rows} x {cols}",
            description=f"{generator.summary} Seed {seed}, {generator.knob} {amount:g}.",
            grid=[row.tobytes().decode() for row in sketch.symbols],
            legend=sketch.legend,
            gamma=1,  # a discount would make long paths all look alike
        )
        return world, seed


def generate(
    kind: str,
    rows: int | None = None,
    cols: int | None = None,
    *,
    size: int | None = None,
    seed: int | None = None,
    loops: float | None = None,
    density: float | None = None,
) -> World:
    """A new world, square unless both sides are given. Its description names its seed."""
    shape = {"size": size, "rows": rows, "cols": cols}
    fields = {"kind": kind, "seed": seed, "loops": loops, "density": density}
    return Recipe.parse(shape | fields).follow()[0]
