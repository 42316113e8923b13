"""The parameters that deep methods share."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from rlcore.agents.settings import Outline, ParamInfo, Params, history_setting, setting
from rlcore.validation import InputError

MAX_STATES = 65_536
MAX_ENTRIES = 2**22  # of a layer's outputs over all states, which each frame works out
MAX_WIDTH, MAX_LAYERS = 512, 4
MAX_BATCH, MAX_ROLLOUT, MAX_BUFFER = 4096, 65_536, 1_000_000

Widths = Annotated[
    list[Annotated[int, Field(ge=1, le=MAX_WIDTH, strict=True)]],
    Field(min_length=1, max_length=MAX_LAYERS),
    BeforeValidator(lambda given: [given] if isinstance(given, int) else given),
]


def count(label: str, help: str, most: int, least: int = 1, **more: Any) -> Any:
    return setting("integer", label, help, within=(least, most), log=least > 0, **more)


def amount(label: str, help: str, symbol: str | None, low: float, high: float, **more: Any) -> Any:
    return setting("number", label, help, symbol=symbol, within=(low, high), log=low > 0, **more)


def check_size(world: Outline, width: int, name: str) -> None:
    if (states := world.table_size // world.n_actions) * width > MAX_ENTRIES:
        room = f"room for a layer of {MAX_ENTRIES // states:,} units, not {width:,}"
        raise InputError(f"a world of {states:,} states leaves {room}", ("params", name))


class DeepParams(Params):
    learning_rate: float = amount(
        "Learning rate", "The size of Adam's steps, at first.", "η", 1e-8, 1e6, primary=True
    )
    input: Literal["one_hot", "coordinates"] = setting(
        "choice",
        "Input",
        "One input a cell; or row and column, which spreads each lesson.",
        default="one_hot",
        choices=["one_hot", "coordinates"],
        live=False,
    )
    hidden: Widths = setting(
        "widths",
        "Hidden layers",
        f"The number of units in each, for up to {MAX_LAYERS} layers.",
        default=[64, 64],
        within=(1, MAX_WIDTH),
        live=False,
    )
    fade_steps: int | None = count(
        "Steps to settle",
        "Over this many steps, updates shrink to a twentieth and any wish for entropy fades.",
        10**12,
        blank="Never settle",
    )
    exploring_starts: bool = setting(
        "boolean",
        "Exploring starts",
        "Begin each episode after the first in a random cell.",
    )
    patience: int = count(
        "Patience",
        "It gives up on an episode after this many steps, if the world's own limit is longer.",
        MAX_BUFFER,
        live=False,
    )
    value_scale: float = amount(
        "Scale of values",
        "What an output of 1 from a critic is worth.",
        None,
        1e-9,
        1e12,
        live=False,
    )
    history: int = history_setting()

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        if "alpha" in given:
            raise InputError("a network's step size is learning_rate", ("params", "alpha"))
        return super().resolve(given, world)

    @classmethod
    def describe(cls) -> list[ParamInfo]:
        """What is special to a method comes before what all of them have."""
        shared = DeepParams.model_fields.keys() - {"learning_rate"}
        return sorted(super().describe(), key=lambda param: param.name in shared)

    def check(self, world: Outline) -> None:
        states = world.table_size // world.n_actions
        if world.is_hidden and self.input == "coordinates":
            raise InputError("the agent sees no row or column here", ("params", "input"))
        if world.is_hidden and states > MAX_STATES:
            message = f"it needs room for {states:,} histories; deep methods take {MAX_STATES:,}"
            raise InputError(message, ("params", "history"))
        if states > MAX_STATES:
            message = f"deep methods take up to {MAX_STATES:,} states; this world has {states:,}"
            raise InputError(message, ("world", "grid"))
        check_size(world, max(self.hidden), "hidden")


class BufferParams(DeepParams):
    batch_size: int = count("Batch size", "Moves drawn from the buffer for an update.", MAX_BATCH)
    train_every: int = count("Steps per update", "How often it learns.", MAX_ROLLOUT)
    buffer_size: int = count(
        "Replay buffer", "How many of the latest moves it keeps.", MAX_BUFFER, live=False
    )
    learning_starts: int = count(
        "Steps before learning", "It fills the buffer first.", MAX_BUFFER, least=0
    )


class ReplayParams(BufferParams):
    target: Literal["periodic", "polyak"] = setting(
        "choice",
        "Target network",
        "Copy the network now and then, or let the copy trail it (Polyak averaging).",
        default="periodic",
        choices=["periodic", "polyak"],
    )
    target_every: int = count(
        "Updates per copy",
        "At 1 there is no target network: it chases its own estimates.",
        10**6,
        only_with={"target": ["periodic"]},
    )
    tau: float = amount(
        "Trailing",
        "The share of the gap that the target network closes at each update.",
        "τ",
        1e-5,
        1,
        default=0.1,
        only_with={"target": ["polyak"]},
    )


class RolloutParams(DeepParams):
    rollout_steps: int = count(
        "Steps per update", "Moves gathered before it learns from them.", MAX_ROLLOUT, live=False
    )
    entropy_bonus: float = amount(
        "Entropy bonus",
        "The reward that a nat of randomness is worth, at first. It keeps the policy exploring.",
        "β",
        0,
        1e9,
        primary=True,
    )
    barrier: float = amount(
        "Log barrier",
        "What it pays to keep trying actions that it has given up, in case they turn out good.",
        "κ",
        0,
        1e9,
    )


class AdvantageParams(RolloutParams):
    lam: float = amount(
        "Trust in returns",
        "At 0 an advantage rests on the critic alone; at 1, on the rewards that followed.",
        "λ",
        0,
        1,
        default=0.8,
    )


class EpochParams(AdvantageParams):
    epochs: int = count("Epochs", "Passes over each rollout.", 100, default=4)
    batch_size: int = count("Batch size", "Moves in each step of a pass.", MAX_ROLLOUT)

    def check(self, world: Outline) -> None:
        super().check(world)
        if (steps := self.epochs * -(-self.rollout_steps // self.batch_size)) > 1024:
            message = f"an update may make 1,024 gradient steps, not {steps:,}; use larger batches"
            raise InputError(message, ("params", "batch_size"))
