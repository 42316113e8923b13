"""Curiosity, as DQN and PPO both declare it."""

from typing import Any, Literal, Self

from rlcore.agents.algorithm import Chart, Layer
from rlcore.agents.deep.about.params import DeepParams, amount, count
from rlcore.agents.journal import Working
from rlcore.agents.settings import Outline, ParamInfo, setting

_CURIOUS: dict[str, Any] = {"only_with": {"curiosity": ["count", "rnd", "icm"]}}


def is_asked(given: dict[str, Any]) -> bool:
    return bool(given.get("curiosity", "none") != "none")


class CuriousParams(DeepParams):
    curiosity: Literal["none", "count", "rnd", "icm"] = setting(
        "choice",
        "Curiosity",
        "It pays itself for what is new, by a count of visits or by a network's error.",
        default="none",
        choices=["none", "count", "rnd", "icm"],
        live=False,
    )
    curiosity_weight: float = amount(
        "Worth of novelty",
        "How much more a new move pays than a familiar one, at first. Returns leave it out.",
        "c",
        0,
        1e12,
        **_CURIOUS,
    )
    curiosity_steps: int | None = count(
        "Steps of curiosity",
        "Over this many steps the bonus falls to 0, so that it ends up seeking reward alone.",
        10**12,
        blank="Stay curious",
        **_CURIOUS,
    )

    @classmethod
    def resolve(cls, given: dict[str, Any], world: Outline) -> Self:
        """Whoever asks for curiosity gets no exploring starts unasked: they would do its job."""
        if is_asked(given):
            given = {"exploring_starts": False} | given
        return super().resolve(given, world)

    @classmethod
    def describe(cls) -> list[ParamInfo]:
        """It is a choice of method, so it comes before the numbers that tune one."""
        return sorted(super().describe(), key=lambda param: not param.name.startswith("curiosity"))


LAYERS = {
    "novelty": Layer(
        "Novelty", "How new each cell is, from about 1 before any visit down to 0", **_CURIOUS
    )
}
CHARTS = {
    "novelty": Chart(
        "Novelty", "How new its latest moves were, on average", ("novelty",), log=True, **_CURIOUS
    ),
    "inverse_loss": Chart(
        "Inverse model's loss",
        "How badly ICM tells the action from the features before and after it, in nats",
        ("inverse_loss",),
        only_with={"curiosity": ["icm"]},
    ),
}
METRICS = {"novelty": "Novelty", "inverse_loss": "Inverse model's loss"}


def with_bonus(lines: list[Working], params: CuriousParams) -> list[Working]:
    """The same working, with the bonus as a term beside the reward."""
    if params.curiosity == "none":
        return lines
    symbol = next(line.symbol for line in lines if line.id == "reward").replace("r", "c (ν − ν̄)")
    return [
        Working("bonus", "Bonus for novelty", symbol),
        *(
            line._replace(formula=line.formula and line.formula.replace("reward", "reward + bonus"))
            for line in lines
        ),
    ]
