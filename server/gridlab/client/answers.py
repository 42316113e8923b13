"""The server's answers, typed. Tables are arrays in the grid's shape, with NaN for null."""

import math
from dataclasses import dataclass, fields
from typing import Any, Literal, Self

import numpy as np

from rlcore.arrays import Floats, Ints

Status = Literal["queued", "running", "paused", "finished", "stopped", "failed"]
Rows = list[dict[str, Any]]


@dataclass(frozen=True, eq=False)
class _Answer:
    @classmethod
    def read(cls, answer: dict[str, Any]) -> Self:
        return cls(**{f.name: _typed(answer.get(f.name), f.type) for f in fields(cls)})


@dataclass(frozen=True, eq=False)
class Grade(_Answer):
    policy_value: float
    optimal_value: float
    optimal: bool
    success_rate: float
    expected_steps: float
    value_error: float
    arrows: int
    wrong_arrows: int
    upper_bound: bool
    estimated: bool
    rollouts: int
    value_low: float
    value_high: float
    success_low: float
    success_high: float


@dataclass(frozen=True, eq=False)
class Marking(Grade):
    wrong_cells: list[list[int]]
    notes: list[str]
    better_moves: list[str] | None
    url: str | None  # shows it on the board, if it was kept


@dataclass(frozen=True, eq=False)
class Solution(_Answer):
    start_value: float
    success_rate: float
    path_steps: int | None
    moves: list[str]
    values: Floats
    q: Floats
    policy: Floats
    by_keys: Rows  # the same tables, as lists, for each set of keys held
    diagnostics: Rows


@dataclass(frozen=True, eq=False)
class Snapshot(_Answer):
    steps: int
    episodes: int
    grade: Grade | None  # a frame's can lag, or be missing at first
    values: Floats
    q: Floats | None
    policy: Floats
    behavior: Floats
    visits: Floats
    by_keys: Rows
    metrics: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Frame(Snapshot):
    status: Status
    agent: list[int] | None


@dataclass(frozen=True, eq=False)
class History(_Answer):
    """The latest 100,000 episodes, from `first_episode`; and the whole run's curves."""

    first_episode: int
    returns: Floats
    lengths: Ints
    curve: Rows
    grades: Rows


@dataclass(frozen=True, eq=False)
class Curve(_Answer):
    """A statistic over `seeds` seeds of a study's arm, with its 95% band."""

    arm: int
    seeds: int
    x: Floats
    value: Floats
    low: Floats
    high: Floats


def _typed(value: Any, kind: Any) -> Any:
    if value is None:
        return math.nan if kind is float else None
    if kind in (Floats, Floats | None):
        return np.array(value, np.float64)
    if kind == Ints:
        return np.array(value, np.int64)
    return Grade.read(value) if kind == Grade | None else value
