"""A run at one step as users see it: on the grid, and beside the truth."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlcore.arrays import Bools, Floats
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.solution import Solution
from rlcore.lazy import lazy
from rlcore.mdp.keys import by_keys
from rlcore.mdp.route import Route, find_route
from rlcore.mdp.sampling import MoveRecord, latest_moves
from rlcore.runs.records import Capture
from rlcore.runs.spec import Spec


@dataclass(frozen=True)
class Mark:
    """A grade on the record: a point of the curve of true values."""

    step: int
    episode: int
    policy_value: float
    value_error: float


def judge_for(spec: Spec, solution: Solution) -> Judge:
    """An algorithm with a `policy` is after that policy's values; any other, the optimal ones."""
    return Judge(solution, spec.params.get("policy", "optimal"))


def mark(judge: Judge, capture: Capture) -> Mark:
    value, error = (
        judge.policy_value(capture.tables.policy),
        judge.value_error(capture.tables.values),
    )
    return Mark(capture.steps, capture.episodes, value, error)


class Snapshot:
    """Tables have the grid's shape, with NaN for null. Each is worked out when first read."""

    def __init__(self, spec: Spec, capture: Capture, judge: Judge) -> None:
        self.spec, self.capture, self.judge, self.mdp = spec, capture, judge, judge.mdp
        self.seed, self.steps, self.metrics = spec.seed, capture.steps, capture.metrics
        self.episodes, self.truncated_episodes = capture.episodes, capture.truncated_episodes

    @lazy
    def values(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.values)

    @lazy
    def q(self) -> Floats | None:
        q = self.capture.tables.q
        return None if q is None else self.mdp.on_grid(q)

    @lazy
    def policy(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.policy)

    @lazy
    def behavior(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.behavior)

    @lazy
    def visits(self) -> Floats:
        """How many actions were taken in each cell. A planner takes none."""
        tried = self.capture.tried
        return self.mdp.on_grid(np.zeros(self.mdp.n_states) if tried is None else sum(tried.T))  # type: ignore[arg-type]

    @lazy
    def layers(self) -> dict[str, Floats]:
        return {name: self.mdp.on_grid(table) for name, table in self.capture.tables.layers.items()}

    @lazy
    def error(self) -> Floats:
        """Learned minus true values."""
        with np.errstate(invalid="ignore"):  # where both are infinite
            return self.mdp.on_grid(self.capture.tables.values - self.judge.truth.state_values)

    @lazy
    def by_keys(self) -> list[dict[str, Any]]:
        """The tables above are for no keys held. These are for each other set of `keys`."""
        return by_keys(self.mdp.key_colors, self.tables())

    @lazy
    def grade(self) -> Grade:
        return self.judge.grade(self.capture.tables.policy, self.capture.tables.values)

    @lazy
    def preferred(self) -> Bools:
        """[S, A] The actions that get an arrow."""
        return self.judge.preferred(self.capture.tables.policy)

    @lazy
    def route(self) -> Route:
        """Where the arrows lead if nothing slips."""
        return find_route(self.mdp, self.preferred)

    @lazy
    def moves(self) -> list[MoveRecord]:
        """The latest moves, oldest first."""
        trail = self.capture.trail
        return [] if trail is None else latest_moves(self.mdp, trail, self.steps)

    def counters(self) -> dict[str, Any]:
        names = ("seed", "steps", "episodes", "truncated_episodes", "metrics")
        return {name: getattr(self, name) for name in names}

    def tables(self) -> dict[str, Any]:
        names = ("values", "q", "visits", "policy", "behavior", "layers")
        return {name: getattr(self, name) for name in names}

    def to_dict(self) -> dict[str, Any]:
        """The fields of the JSON form."""
        return self.counters() | self.tables() | {"by_keys": self.by_keys, "grade": self.grade}
