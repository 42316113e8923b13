"""How an algorithm declares its parameters. Forms, help texts and the docs are made from this."""

import json
from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import Field

from rlcore.validation import Strict

ParamType = Literal["number", "integer", "boolean", "choice", "schedule", "file", "widths"]


@dataclass(frozen=True)
class Outline:
    """What anyone can see of a world. Defaults may depend on this, and on nothing else."""

    open_cells: int  # counted once for each set of keys
    n_actions: int
    gamma: float
    is_random: bool  # whether anything slips, gusts, pays with noise, or is hidden
    table_size: int  # observations times actions, walls included
    max_steps: int
    step_reward: float
    best_reward: float  # of any one move
    worst_reward: float
    best_lasting_reward: float  # of a move after which the episode goes on
    reward_std: float  # the largest
    can_end: bool  # whether it has a goal or a pit
    can_stay: bool  # whether that is one of its moves
    has_changes: bool
    is_hidden: bool  # whether the agent has only partial sight

    @property
    def reward_scale(self) -> float:
        """The size of what is at stake: the best reward or the cost of a step, if either pays."""
        return max(self.best_reward, abs(self.step_reward)) or abs(self.worst_reward) or 1.0


@dataclass(frozen=True)
class ParamInfo:
    name: str
    label: str
    symbol: str | None
    help: str
    type: ParamType
    minimum: float | None
    maximum: float | None
    log: bool  # whether a slider should be logarithmic
    choices: list[str] | None
    primary: bool  # whether a form should keep it in view
    live: bool  # whether it can be changed during a run
    only_with: dict[str, list[Any]] | None  # it matters only if one of these has such a value
    for_partial_sight: bool  # whether it is of use only where the agent cannot see its cell
    blank: str | None  # what null means, if it may be null
    default: Any  # null if it depends on the world, unless it is `fixed_default`
    fixed_default: bool

    def constraints(self) -> str:
        """The range and default in words."""
        default = json.dumps(self.default) if self.fixed_default else "depends on the world"
        if self.choices:
            return f"One of {', '.join(self.choices)}. Default: {default}."
        if self.minimum is None:
            return f"Default: {default}."
        more = {"schedule": ", or a schedule", "widths": " each"}.get(self.type, "")
        return f"From {self.minimum:g} to {self.maximum:g}{more}. Default: {default}."


def setting(
    type: ParamType,
    label: str,
    help: str,
    *,
    default: Any = ...,
    symbol: str | None = None,
    within: tuple[float, float] | None = None,
    log: bool = False,
    choices: list[str] | None = None,
    primary: bool = False,
    live: bool = True,
    only_with: dict[str, list[Any]] | None = None,
    for_partial_sight: bool = False,
    blank: str | None = None,
) -> Any:
    """A field of a Params model. One with no default gets it from `Params.defaults`."""
    low, high = within or (None, None)
    form: dict[str, Any] = {"type": type, "symbol": symbol, "minimum": low, "maximum": high}
    form |= {"log": log, "choices": choices, "primary": primary, "blank": blank}
    form |= {"live": live, "only_with": only_with, "for_partial_sight": for_partial_sight}
    limits: dict[str, Any] = {} if type in ("schedule", "widths") else {"ge": low, "le": high}
    extra = {"x-form": form}
    return Field(default, title=label, description=help, json_schema_extra=extra, **limits)  # type: ignore[arg-type]


def epsilon_setting(**more: Any) -> Any:
    help = "The chance of a random action in place of the best known."
    return setting("schedule", "Exploration", help, symbol="ε", within=(0, 1), primary=True, **more)


def history_setting() -> Any:
    help = "How many of its latest observations it goes by, with the actions between them."
    more: dict[str, Any] = {"live": False, "for_partial_sight": True}
    return setting("integer", "History", help, default=1, symbol="k", within=(1, 32), **more)


class Params(Strict):
    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        """The defaults that depend on the world."""
        return {}

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        params = cls.parse(cls.defaults(world) | given, ("params",))
        params.check(world)
        return params

    def check(self, world: Outline) -> None:
        """Refuse settings that do not go together, or not with this world."""

    def noted_moves(self) -> int:
        """How many of its latest moves a learner with a recurrent memory needs notes of."""
        return 0

    @classmethod
    def describe(cls) -> list[ParamInfo]:
        return [
            ParamInfo(
                name=name,
                label=field.title or name,
                help=field.description or "",
                default=None if field.is_required() else field.default,
                fixed_default=not field.is_required(),
                **field.json_schema_extra["x-form"],  # type: ignore[index, arg-type]
            )
            for name, field in cls.model_fields.items()
        ]

    def policies(self) -> dict[str, Any]:
        """The parameters that are policies, which can be checked only against a world."""
        given = vars(self).items()
        return {name: each for name, each in given if name.endswith("policy") and each is not None}
