"""What is kept of some seeds of one arm: a summary and curves for each, and sums for the board."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from rlcore.arrays import Floats, Records, Singles
from rlcore.experiments.tally import SERIES

NEVER, MOOT = -1, -2  # as a count of steps: it did not get there; there was nowhere to go
SUMMARY = np.dtype(
    [(name, "?") for name in ("failed", "optimal")]
    + [(name, "i8") for name in ("steps", "episodes", "steps_to_optimal", "episodes_to_optimal")]
    + [(name, "f8") for name in ("policy_value", "optimal_value", "regret", "mean_return")]
    + [("steps_to_goal", "i8")]
)


@dataclass(frozen=True)
class Results:
    """Of consecutive seeds. Curves and sums are those of the seeds that did not fail."""

    summaries: Records = field(default_factory=lambda: np.empty(0, SUMMARY))
    errors: tuple[str, ...] = ()  # of those that did, in order
    by_step: tuple[Singles, ...] = ()  # each [SERIES, the knots that the seed reached]
    by_episode: tuple[Singles, ...] = ()
    sums: dict[str, Floats] = field(default_factory=dict)  # of tables in the grid's shape
    estimated: bool = False  # whether their policies have memory, and so were played, not solved

    def __add__(self, later: Results) -> Results:
        sums = self.sums | later.sums
        for name in self.sums.keys() & later.sums.keys():
            sums[name] = self.sums[name] + later.sums[name]
        return Results(
            np.concatenate([self.summaries, later.summaries], dtype=SUMMARY),
            self.errors + later.errors,
            self.by_step + later.by_step,
            self.by_episode + later.by_episode,
            sums,
            self.estimated or later.estimated,
        )

    def __len__(self) -> int:
        return len(self.summaries)

    @property
    def finished(self) -> int:
        return len(self) - len(self.errors)

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        arrays = {"summaries": self.summaries, "errors": np.array(self.errors, str)}
        if self.by_step:
            arrays |= {"by_step": stack(self.by_step), "by_episode": stack(self.by_episode)}
        return arrays | {"estimated": np.array(self.estimated)} | self.sums

    @classmethod
    def from_arrays(cls, arrays: dict[str, NDArray[Any]]) -> Self:
        own = {each.name for each in fields(cls)}
        curves = (tuple(arrays.get(name, ())) for name in ("by_step", "by_episode"))
        sums = {name: array for name, array in arrays.items() if name not in own}
        errors, estimated = tuple(arrays["errors"].tolist()), bool(arrays.get("estimated"))
        return cls(arrays["summaries"], errors, *curves, sums, estimated)  # type: ignore[call-arg, arg-type]


def failed_summary(steps: int = 0, episodes: int = 0) -> tuple[Any, ...]:
    return True, False, steps, episodes, NEVER, NEVER, *[np.nan] * 4, NEVER


def stack(curves: tuple[Singles, ...]) -> Singles:
    """[seeds, SERIES, knots] as far as every seed got: a mean of only the rest would flatter."""
    reached = min((each.shape[1] for each in curves), default=0)
    return np.array([each[:, :reached] for each in curves], np.float32).reshape(
        len(curves), len(SERIES), reached
    )
