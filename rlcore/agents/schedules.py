"""Parameters that change as a run goes on."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from rlcore.kernels import inline
from rlcore.validation import InputError, Strict
from rlcore.worlds.tiles import Chance


class Schedule(Strict):
    """`linear` reaches `end` after `over`; `exponential` is end + (start − end) exp(−t / over)."""

    kind: Literal["linear", "exponential"]
    start: Chance
    end: Chance
    over: float = Field(ge=1e-9, le=1e18)
    per: Literal["episode", "step"] = "episode"


_CHANCE = TypeAdapter[float](Chance)


def _read_rate(given: Any) -> float | Schedule:
    # Choosing the branch here gives one clear error, where a union would give one for each.
    if isinstance(given, Mapping | Schedule):
        return Schedule.parse(given)
    try:
        return _CHANCE.validate_python(given)
    except ValidationError:
        raise InputError(f"give a number from 0 to 1 or a schedule, not {given!r:.40}") from None


Rate = Annotated[Chance | Schedule, BeforeValidator(_read_rate)]
OptionalRate = Annotated[
    Chance | Schedule | None,
    BeforeValidator(lambda given: given if given is None else _read_rate(given)),
]


class Curve(NamedTuple):
    """A Rate in the form that kernels take."""

    end: float
    gap: float  # start − end
    pace: float  # 1 / over
    per_step: bool
    exponential: bool


def as_curve(rate: float | Schedule) -> Curve:
    if isinstance(rate, Schedule):
        shape = (rate.per == "step", rate.kind == "exponential")
        return Curve(rate.end, rate.start - rate.end, 1 / rate.over, *shape)
    return Curve(float(rate), 0.0, 0.0, False, False)


@inline
def level(curve: Curve, steps: int, episodes: int) -> float:
    """The value after so many steps and episodes."""
    if curve.gap == 0:
        return curve.end
    progress = (steps if curve.per_step else episodes) * curve.pace
    if curve.exponential and progress < 700:  # beyond that, exp underflows, slowly
        return curve.end + curve.gap * math.exp(-progress)
    return curve.end + curve.gap * max(0.0, 1 - progress)
