"""What a study reports. A number that is not finite, or not known, is NaN (null in JSON)."""

from dataclasses import dataclass
from typing import Any, Literal

from rlcore.arrays import Floats

Statistic = Literal["mean", "iqm"]
Standing = Literal["best", "within_noise", "worse"]
Axis = Literal["step", "episode"]
Metric = Literal["return", "length", "cumulative_reward", "reached"]
Measure = Literal[
    "policy_value", "reached", "steps_to_optimal", "regret", "mean_return", "steps_to_goal"
]

STATISTICS: dict[Statistic, str] = {"mean": "Mean", "iqm": "Interquartile mean"}
METRICS: dict[Metric, str] = {
    "return": "Return",
    "length": "Episode length",
    "cumulative_reward": "Cumulative reward",
    "reached": "Reached the optimum",
}
MEASURES: dict[Measure, str] = {
    "policy_value": "Final true value",
    "reached": "Reached the optimum",
    "steps_to_optimal": "Steps to get there",
    "regret": "Regret",
    "mean_return": "Return per episode",
    "steps_to_goal": "Steps to first goal",
}
WAITS = ("steps_to_optimal", "steps_to_goal")  # counts of steps, to what a seed may never reach


@dataclass(frozen=True, slots=True)
class RunSummary:
    """One seed of one arm. An `unfinished` one was cancelled, or has yet to run."""

    arm: int
    label: str
    algorithm: str
    at: dict[str, Any]
    seed: int
    status: Literal["finished", "failed", "unfinished"]
    error: str | None
    steps: int
    episodes: int
    policy_value: float  # of the final policy; NaN if it never ends
    optimal: bool  # whether the final policy is
    steps_to_optimal: int | None  # the first recorded grade that was, in the last world
    regret: float
    mean_return: float  # of all its episodes
    steps_to_goal: int | None  # until an episode from a start first ended in one
    estimated: bool = False  # `policy_value` is from rollouts; otherwise it is exact


@dataclass(frozen=True)
class Estimate:
    """A statistic over seeds with its 95% interval, which one seed alone does not have."""

    value: float
    low: float
    high: float
    standing: Standing | None  # against the best arm


@dataclass(frozen=True)
class Row:
    """One arm's line of the table. The first three counts add up to the number of seeds."""

    arm: int
    label: str
    at: dict[str, Any]
    step: Literal["move", "sweep", "update"]  # what its steps are
    finished: int
    failed: int
    unfinished: int
    error: str | None  # of the first seed that failed
    never_ends: int  # seeds whose final policy has no finite value; they rank last
    never_arrived: int  # seeds that found no goal from a start; they rank last
    ended_optimal: int
    optimal_value: float
    upper_bound: bool  # `optimal_value` takes full sight, which its world does not give
    estimated: bool  # its policies have memory, so they were graded by rollouts
    policy_value: Estimate
    reached: Estimate  # the share of seeds whose policy was optimal at some recorded grade
    steps_to_optimal: Estimate  # the median; NaN unless more than half got there
    regret: Estimate
    mean_return: Estimate
    steps_to_goal: Estimate  # the median, likewise


@dataclass(frozen=True)
class Table:
    statistic: Statistic  # as asked for
    statistics: dict[Measure, Literal["mean", "iqm", "median", "share"]]  # as used for each
    rows: list[Row]
    verdicts: dict[Measure, str]  # a sentence on who leads, and whether that is more than noise
    notes: list[str]  # seeds that failed, did not finish or never end, and what was done with them


@dataclass(frozen=True)
class Curve:
    """A statistic over `seeds` seeds, with its 95% band. Empty if the arm has no such curve."""

    arm: int
    seeds: int
    x: Floats
    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True)
class Board:
    """Means over `seeds` seeds, in the grid's shape, with no keys held; NaN where nobody stands."""

    arm: int
    seeds: int
    values: Floats  # [rows, cols]
    visits: Floats | None  # [rows, cols], if the algorithm moves
    policy: Floats  # [rows, cols, A]
