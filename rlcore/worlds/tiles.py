"""What a symbol in the grid stands for: a legend entry as written, and the tile it resolves to."""

import math
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, ValidatorFunctionWrapHandler, field_validator

from rlcore.validation import InputError, Strict
from rlcore.worlds.moves import Direction

MAX_REWARD = 1e9
MAX_WIND = 15
MAX_COLORS, DEFAULT_COLOR = 4, "gold"

Kind = Literal["floor", "wall", "start", "goal", "pit", "cliff", "portal", "key", "door"]
Symbol = Annotated[str, Field(min_length=1, max_length=1)]
Color = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=30)
]
Chance = Annotated[float, Field(ge=0, le=1)]
Reward = Annotated[float, Field(ge=-MAX_REWARD, le=MAX_REWARD)]
Strength = Annotated[int, Field(ge=0, le=MAX_WIND)]
Gusts = Annotated[list[Chance], Field(min_length=1, max_length=MAX_WIND + 1)]

DEFAULT_KINDS: dict[str, Kind] = {
    ".": "floor",
    "#": "wall",
    "S": "start",
    "G": "goal",
    "H": "pit",
    "C": "cliff",
}
DEFAULT_REWARDS: dict[Kind, float] = {"goal": 10.0, "pit": -10.0, "cliff": -100.0}


@dataclass(frozen=True)
class Wind:
    direction: Direction
    chances: tuple[float, ...]  # of strength 0, 1, ...


@dataclass(frozen=True)
class Tile:
    """A legend entry with its defaults filled in. A null `slip` means the world's own."""

    kind: Kind
    reward: float
    reward_std: float
    slip: float | None
    mirrored: bool
    wind: Wind | None
    to: str | None
    color: str | None


def _optional(description: str, **limits: Any) -> Any:
    return Field(None, description=description, exclude_if=lambda value: value is None, **limits)


class LegendEntry(Strict):
    """The fields given override the symbol's default."""

    kind: Kind | None = _optional("What the cell is; floor unless the symbol has a default")
    reward: Reward | None = _optional("Paid instead of step_reward on ending a move here")
    reward_std: Reward | None = _optional("Gaussian noise on that reward", ge=0)
    slip: Chance | None = _optional("Slip for moves made from here")
    mirrored: bool | None = _optional("Whether moves made from here are reversed")
    wind: tuple[Direction, Strength | Gusts] | None = _optional(
        "A direction, and a strength or the chances of strength 0, 1, ..."
    )
    to: Symbol | None = _optional("For a portal: the symbol of the cell that it jumps to")
    color: Color | None = _optional("A key opens the doors of its colour; gold if not given")

    @field_validator("wind", mode="wrap")
    @classmethod
    def _check_wind(cls, value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            wind = handler(value)
        except ValueError:
            raise InputError(
                f"give up, right, down or left, then a whole strength from 0 to {MAX_WIND} or the "
                'chances of strength 0, 1, ...: ["up", 2] or ["up", [0.6, 0.4]]'
            ) from None
        if wind and isinstance(wind[1], list) and not math.isclose(sum(wind[1]), 1, abs_tol=1e-6):
            raise InputError(f"the chances add up to {sum(wind[1]):g}, not 1")
        return wind

    def resolve(self, symbol: str, step_reward: float) -> Tile:
        kind = self.kind or DEFAULT_KINDS.get(symbol, "floor")
        reward = DEFAULT_REWARDS.get(kind, step_reward) if self.reward is None else self.reward
        noise, mirrored = self.reward_std or 0.0, bool(self.mirrored)
        color = self.color or (DEFAULT_COLOR if kind in ("key", "door") else None)
        return Tile(kind, reward, noise, self.slip, mirrored, self._wind(), self.to, color)

    def _wind(self) -> Wind | None:
        if self.wind is None:
            return None
        direction, strength = self.wind
        weights = strength if isinstance(strength, list) else [0.0] * strength + [1.0]
        chances = tuple(weight / sum(weights) for weight in weights)
        return Wind(direction, chances) if any(chances[1:]) else None
