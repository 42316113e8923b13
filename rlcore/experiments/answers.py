"""The exact answers for a study's worlds, worked out once in each process that needs them."""

import threading
import uuid
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from rlcore.arrays import Floats
from rlcore.exact.grade import Judge
from rlcore.exact.screening import Screen
from rlcore.exact.solution import Solution
from rlcore.runs.spec import solve_afresh
from rlcore.worlds import World


class Answer:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.judge = solution, Judge(solution)
        self.screen = Screen(self.judge)

    @cached_property
    def best(self) -> Floats:
        """[S] The optimal value of an episode that begins there; at a start, the mean over them."""
        values = self.solution.state_values
        best = np.where(np.isfinite(values), values, np.nan)
        best[self.solution.mdp.starts] = self.solution.start_value
        return best


class Answers:
    """A copy that is sent to another process finds what earlier copies worked out there."""

    def __init__(self, name: str = "") -> None:
        self._name, self._lock = name or uuid.uuid4().hex, threading.Lock()
        self._known: dict[str, Answer] = {}

    def of(self, world: World) -> Answer:
        key = world.model_dump_json()
        if key not in self._known:
            with self._lock:
                if key not in self._known:
                    self._known[key] = Answer(solve_afresh(world))
        return self._known[key]

    def solve(self, world: World) -> Solution:
        return self.of(world).solution

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self._name,)


@lru_cache(maxsize=2)
def _named(name: str) -> Answers:
    return Answers(name)
