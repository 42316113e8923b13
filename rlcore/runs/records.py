"""What a Run hands out. Each is a copy that can be pickled, and stays as it is."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rlcore.agents.algorithm import Tables
from rlcore.agents.journal import Page
from rlcore.arrays import Floats, Ints, Records
from rlcore.mdp.players import Player
from rlcore.runs.events import Era

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Capture:
    """A run at one step, by state. Only a learner that acts has `tried`, `state` and `trail`."""

    steps: int
    tables: Tables
    metrics: dict[str, Any]
    era: Era
    episodes: int = 0
    truncated_episodes: int = 0
    tried: Ints | None = None  # [S, A]
    state: int | None = None
    trail: Records | None = None  # the latest moves, as `read_trail` gives them
    page: Page | None = None  # the latest step's updates
    reading: int | None = None  # what the agent sees there, under partial sight


@dataclass(frozen=True)
class Glimpses:
    """A run's policy at some steps that it has passed."""

    steps: Ints  # [M]
    episodes: Ints  # [M]
    tables: Floats  # [M, S, A]
    are_q: bool = False  # if so, each stands for its greedy policy
    players: tuple[Player, ...] = ()  # in place of the tables, if it has memory


@dataclass(frozen=True)
class Curves:
    """The whole run in buckets: a learner's episodes, or a planner's sweeps."""

    episodes: Records | None = None
    sweeps: Records | None = None
    updates: dict[str, Floats] | None = None  # the method's own curves: `step`, and each metric

    def episode_rows(self) -> Rows:
        """`episode` is a bucket's first, counted from 1, and `step` is where the bucket ends."""
        if (buckets := self.episodes) is None:
            return []
        count = buckets["count"]
        columns = {
            "episode": np.cumsum(count) - count + 1,
            "step": np.cumsum(buckets["b"]["sum"]).astype(np.int64),
            "count": count,
        }
        for name, series in (("return", buckets["a"]), ("length", buckets["b"])):
            columns[f"{name}_mean"] = series["sum"] / count
            columns[f"{name}_min"], columns[f"{name}_max"] = series["min"], series["max"]
        return _rows(columns)

    def sweep_rows(self) -> Rows:
        if (buckets := self.sweeps) is None:
            return []
        count, improvements = buckets["count"], buckets["b"]["sum"].astype(np.int64)
        columns = {"step": np.cumsum(count), "count": count, "delta": buckets["a"]["max"]}
        return _rows(columns | {"improvements": improvements})

    def update_rows(self) -> Rows:
        return [] if self.updates is None else _rows(self.updates)


def _rows(columns: dict[str, Any]) -> Rows:
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


@dataclass(frozen=True)
class History:
    """The latest episodes one by one, from `first_episode` (counted from 1), and the curves."""

    curves: Curves
    first_episode: int = 1
    returns: Floats = field(default_factory=lambda: np.empty(0))
    lengths: Ints = field(default_factory=lambda: np.empty(0, np.int64))

    def to_dict(self) -> dict[str, Any]:
        return {
            "first_episode": self.first_episode,
            "returns": self.returns,
            "lengths": self.lengths,
            "curve": self.curves.episode_rows(),
            "sweeps": self.curves.sweep_rows(),
            "updates": self.curves.update_rows(),
        }
