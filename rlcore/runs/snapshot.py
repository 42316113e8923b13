"""A run at one step as users see it: on the grid, and beside the truth."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from rlcore.agents.algorithm import PlanningAlgorithm
from rlcore.agents.registry import algorithm_of_run
from rlcore.arrays import Bools, Floats
from rlcore.exact.chain import Chain
from rlcore.exact.grade import Grade, Judge
from rlcore.exact.solution import Solution
from rlcore.mdp.keys import by_keys
from rlcore.mdp.players import Player
from rlcore.mdp.route import Route, find_route
from rlcore.mdp.trail import MoveRecord, on_cells
from rlcore.runs.advice import advise
from rlcore.runs.backup import Backup, back_up
from rlcore.runs.events import Era
from rlcore.runs.explanation import Explanation, explain
from rlcore.runs.imagined import beside_truth
from rlcore.runs.records import Capture
from rlcore.runs.spec import Spec
from rlcore.validation import InputError
from rlcore.worlds.moves import Cell


@dataclass(frozen=True)
class Mark:
    """A grade on the record: a point of the curve of true values."""

    step: int
    episode: int
    policy_value: float
    value_error: float
    optimal_value: float  # it follows the world's changes
    predicted_value: float = math.nan  # its values at the start, if it estimates a policy's
    true_value: float = math.nan  # that policy's
    value_low: float = math.nan  # the 95% interval of `policy_value`, if that is an estimate
    value_high: float = math.nan


@dataclass(frozen=True)
class CellDistribution:
    """`chances[a][k]` is the chance of the return `atoms[k]` after action a."""

    atoms: list[float]
    chances: list[list[float]]


def judge_for(era: Era, solution: Solution) -> Judge:
    """An algorithm with a `policy` is after that policy's values; any other, the optimal ones."""
    if "policy" not in era.params:
        return Judge(solution)
    return Judge(solution, solution.under(era.params["policy"], era.params.get("epsilon")))


class Judges:
    """One judge for each era, for as long as anything holds the era."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Era, Judge] = WeakKeyDictionary()

    def of(self, era: Era, solution: Solution) -> Judge:
        if (judge := self._known.get(era)) is None:
            judge = self._known[era] = judge_for(era, solution)
        return judge


def mark(judge: Judge, capture: Capture, estimates: str | None = None) -> Mark:
    """`estimates` is the algorithm's: the table whose values it predicts."""
    return mark_all(judge, [capture], estimates)[0]


def mark_all(judge: Judge, captures: list[Capture], estimates: str | None) -> list[Mark]:
    """As `mark` of each. In a small world they share one solve."""
    values = iter(judge.policy_values([c.tables.policy for c in captures if not c.tables.player]))

    def worth(player: Player | None) -> tuple[float, float, float]:
        return judge.estimate(player).value if player else (next(values), math.nan, math.nan)

    return [_mark(judge, each, estimates, worth(each.tables.player)) for each in captures]


def _mark(
    judge: Judge, capture: Capture, estimates: str | None, worth: tuple[float, float, float]
) -> Mark:
    tables, (value, low, high) = capture.tables, worth
    predicted = true_value = math.nan
    if estimates is not None:
        predicted, is_same = judge.mdp.from_start(tables.values), estimates == "policy"
        true_value = value if is_same or tables.player else judge.policy_value(tables.behavior)
    graded = value, judge.value_error(tables.values), judge.solution.start_value
    return Mark(capture.steps, capture.episodes, *graded, predicted, true_value, low, high)


class Snapshot:
    """Tables have the grid's shape, with NaN for null. Each is worked out when first read."""

    def __init__(self, spec: Spec, capture: Capture, judge: Judge) -> None:
        self.spec, self.capture, self.judge, self.mdp = spec, capture, judge, judge.mdp
        self.algorithm = algorithm_of_run(spec.algorithm)
        self.seed, self.steps, self.metrics = spec.seed, capture.steps, capture.metrics
        self.episodes, self.truncated_episodes = capture.episodes, capture.truncated_episodes
        self.reading = capture.reading

    @cached_property
    def has_memory(self) -> bool:
        """If so, its grade is an estimate, and its tables by cell only picture what it does."""
        return self.capture.tables.player is not None

    @property
    def is_purblind(self) -> bool:
        """Whether it sees less than the solution does, so that its arrows may rightly differ."""
        return self.mdp.world.is_hidden and self.algorithm.step != "sweep"

    @cached_property
    def values(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.values)

    @cached_property
    def q(self) -> Floats | None:
        q = self.capture.tables.q
        return None if q is None else self.mdp.on_grid(q)

    @cached_property
    def policy(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.policy)

    @cached_property
    def behavior(self) -> Floats:
        return self.mdp.on_grid(self.capture.tables.behavior)

    @cached_property
    def visits(self) -> Floats:
        """How many actions were taken in each cell. A planner takes none."""
        tried = self.capture.tried
        return self.mdp.on_grid(np.zeros(self.mdp.n_states) if tried is None else sum(tried.T))  # type: ignore[arg-type]

    @cached_property
    def layers(self) -> dict[str, Floats]:
        return {name: self.mdp.on_grid(table) for name, table in self.capture.tables.layers.items()}

    @cached_property
    def error(self) -> Floats:
        """Learned minus true values."""
        with np.errstate(invalid="ignore"):  # where both are infinite
            return self.mdp.on_grid(self.capture.tables.values - self.judge.truth.state_values)

    @cached_property
    def true_values(self) -> Floats | None:
        """The exact values of the policy that it estimates or evaluates, if it does either."""
        if self.has_memory:
            return None
        if (estimates := self.algorithm.estimates) is not None:
            policy = getattr(self.capture.tables, estimates)
            return self.mdp.on_grid(Chain(self.mdp, policy).values())
        return self.judge.truth.values if "policy" in self.capture.era.params else None

    @cached_property
    def by_keys(self) -> list[dict[str, Any]]:
        """The tables above are for no keys held. These are for each other set of `keys`."""
        return by_keys(self.mdp.key_colors, self.tables() | {"true_values": self.true_values})

    @cached_property
    def grade(self) -> Grade:
        tables = self.capture.tables
        return self.judge.grade(tables.policy, tables.values, tables.player)

    @cached_property
    def preferred(self) -> Bools:
        """[S, A] The actions that get an arrow."""
        return self.judge.preferred(self.capture.tables.policy)

    @cached_property
    def route(self) -> Route:
        """Where the arrows lead if nothing slips."""
        if self.has_memory:
            return Route(np.empty((0, 2), np.int64), False)
        # A portal has no arrow, since every action there does the same.
        return find_route(self.mdp, self.preferred | self.mdp.cells_of("portal")[:, None])

    @cached_property
    def moves(self) -> list[MoveRecord]:
        """The latest moves, oldest first."""
        trail = self.capture.trail
        return [] if trail is None else on_cells(self.mdp, trail)

    @cached_property
    def explanation(self) -> Explanation | None:
        """A learner's latest step, as its loop recorded it."""
        page, has_q = self.capture.page, self.capture.tables.q is not None
        if page is None:
            return None
        explanation = explain(self.mdp, self.algorithm, page, self.steps, has_q)
        if page.plan is None or (trail := self.capture.trail) is None:
            return explanation
        origin = int(trail[-1]["pair"]) // self.mdp.n_actions
        imagined = beside_truth(page.plan, self.mdp, self.judge.truth.state_values, origin)
        return replace(explanation, imagined=imagined)

    def backup(self, cell: Cell, held: int = 0) -> Backup | None:
        """A planner's latest step at one cell."""
        state = self._state(cell, held)
        if not isinstance(self.algorithm, PlanningAlgorithm):
            return None
        return back_up(self.mdp, self.algorithm, self.capture, state)

    def distribution(self, cell: Cell, held: int = 0) -> CellDistribution | None:
        """The returns that it expects from one cell, if it learns their chances and acts there."""
        state, learned = self._state(cell, held), self.capture.tables.distribution
        if learned is None or not self.mdp.acts[state]:
            return None
        return CellDistribution(learned.atoms.tolist(), learned.chances[state].tolist())

    def _state(self, cell: Cell, held: int) -> int:
        if self.mdp.state(cell) is None:
            raise InputError(f"this world has no such cell: {list(cell)}", ("cell",))
        if (state := self.mdp.state(cell, held)) is None:
            raise InputError(f"this world has no such set of keys: {held}", ("held",))
        return state

    @cached_property
    def advice(self) -> str | None:
        """What to change, if the policy is more than 5% short of the best."""
        return advise(self.spec, self.judge.solution, self.capture, self.grade)

    def counters(self) -> dict[str, Any]:
        names = ("seed", "steps", "episodes", "truncated_episodes", "metrics", "reading")
        return {name: getattr(self, name) for name in names}

    def tables(self) -> dict[str, Any]:
        """Its own, which need no solve."""
        names = ("values", "q", "visits", "policy", "behavior", "layers")
        return {name: getattr(self, name) for name in names}

    def to_dict(self) -> dict[str, Any]:
        """The fields of the JSON form."""
        names = ("true_values", "by_keys", "grade", "explanation")
        return self.counters() | self.tables() | {name: getattr(self, name) for name in names}
