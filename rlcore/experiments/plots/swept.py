"""One measure of a sweep, laid out for drawing."""

from dataclasses import dataclass

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.experiments import words
from rlcore.experiments.exports import entry_labels, usual_measure
from rlcore.experiments.plan import Plan
from rlcore.experiments.report import MEASURES, WAITS, Measure, Table

_EXPLANATIONS = {
    "never ends": "“Never ends”: too many final policies go on for ever to give a value.",
    "not reached": "“Not reached”: at least half of the runs never had an optimal policy.",
    "not found": "“Not found”: at least half of the runs never came to a goal.",
}


@dataclass(frozen=True)
class Swept:
    """Each array is [entry, first setting, second setting]; with one setting, the last is 1."""

    measure: Measure
    label: str
    statistic: str
    value: Floats
    low: Floats
    high: Floats
    optimum: Floats  # NaN where the measure has none
    is_beyond: Bools  # worse than any number
    is_best: Bools
    is_close: Bools  # within noise of the best

    @property
    def lower_is_better(self) -> bool:
        return self.measure in ("regret", *WAITS)

    @property
    def is_open(self) -> Bools:
        """Whether the interval reaches to what is worse than any number."""
        better, worse = (self.low, self.high)[:: 1 if self.lower_is_better else -1]
        return (
            np.isfinite(self.value)
            & np.isfinite(better)
            & np.isnan(worse)
            & (self.measure in words.BEYOND)
        )

    @property
    def beyond(self) -> str:
        return words.BEYOND[self.measure]

    @property
    def explanation(self) -> list[str]:
        return [_EXPLANATIONS[self.beyond]] if self.is_beyond.any() else []


def lay_out(plan: Plan, table: Table, measure: Measure | None) -> Swept:
    measure = measure or usual_measure(plan)
    shape = (len(entry_labels(plan)), len(next(iter(plan.over.values()))), -1)
    estimates = [getattr(row, measure) for row in table.rows]
    value, low, high, standing = (
        np.reshape([getattr(each, field) for each in estimates], shape)
        for field in ("value", "low", "high", "standing")
    )
    has_optimum = measure == "policy_value" or (
        measure == "mean_return" and all(world.gamma == 1 for world in plan.worlds)
    )
    optimum = np.reshape(
        [row.optimal_value if has_optimum else np.nan for row in table.rows], shape
    )
    is_beyond = np.reshape([words.is_beyond(row, measure) for row in table.rows], shape)
    standings = standing == "best", standing == "within_noise"
    statistic = table.statistics[measure]
    labels = MEASURES | {"steps_to_optimal": f"{words.units(table.rows)} to reach the optimum"}
    return Swept(
        measure, labels[measure], statistic, value, low, high, optimum, is_beyond, *standings
    )
