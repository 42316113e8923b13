"""What every algorithm says of itself, and what a Run asks of it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, Protocol

from rlcore.agents.journal import Page, Working
from rlcore.agents.settings import Outline, Params
from rlcore.arrays import Floats, Records, Singles
from rlcore.chance import Stream
from rlcore.mdp.model import MDP
from rlcore.mdp.notes import Notebook
from rlcore.mdp.players import Player
from rlcore.mdp.sampling import Environment
from rlcore.worlds.moves import Move


@dataclass(frozen=True)
class Distribution:
    """The chances of each return, after each action."""

    atoms: Floats  # [K] the returns
    chances: Singles  # [S, A, K]


@dataclass(frozen=True)
class Tables:
    """Copies of what an agent knows. A learner's rows are observations; a planner's, states."""

    values: Floats
    q: Floats | None
    policy: Floats  # its answer, which is graded
    behavior: Floats  # what it acts by
    layers: dict[str, Floats] = field(default_factory=dict)  # each [S] or [S, A]
    distribution: Distribution | None = None
    player: Player | None = None  # one with memory is graded in place of `policy`
    is_by_state: bool = False  # whether the rows are states even under partial sight

    def map(self, change: Callable[[Any], Any]) -> Tables:
        """With the same change made to the rows of every table."""
        learned = self.distribution
        return replace(
            self,
            **{name: change(getattr(self, name)) for name in ("values", "policy", "behavior")},
            q=None if self.q is None else change(self.q),
            layers={name: change(table) for name, table in self.layers.items()},
            distribution=learned and replace(learned, chances=change(learned.chances)),
        )


@dataclass(frozen=True)
class Layer:
    label: str
    help: str
    quantity: Literal["amount", "count", "signed", "worth"] = "amount"
    only_with: dict[str, list[Any]] | None = None  # as for a parameter


@dataclass(frozen=True)
class Chart:
    """A curve of the method's own, with a line for each of some metrics."""

    label: str
    help: str
    series: tuple[str, ...]
    log: bool = False
    only_with: dict[str, list[Any]] | None = None


@dataclass(frozen=True)
class Probe:
    """A policy with estimates of its gradient, for the Run to compare with the exact one."""

    policy: Floats  # [S, A]
    gradients: dict[str, Floats]  # each [S, A], by the metric that gets its angle


@dataclass(frozen=True)
class Reading:
    """What one update adds to the charts."""

    step: int
    metrics: dict[str, float]
    probe: Probe | None = None


@dataclass(frozen=True)
class Task:
    """All that a learner is told."""

    shape: tuple[int, int, int]  # observations by keys held, row and column; or (1, 1, all of them)
    moves: tuple[Move, ...]
    gamma: float
    stream: Stream  # its own random numbers
    policies: dict[str, Floats]  # those that its parameters name
    model: MDP | None = None  # the world as it truly is now, for an algorithm that `reads_model`
    notebook: Notebook | None = None  # for a learner with a recurrent memory to write in

    @property
    def n_observations(self) -> int:
        return math.prod(self.shape)

    @property
    def n_actions(self) -> int:
        return len(self.moves)


class Student(Protocol):
    """What is asked of anything that learns."""

    def retune(self, params: Any, task: Task) -> None:
        """Take up other settings, and keep what was learned."""

    def page(self) -> Page: ...

    def tables(self, steps: int, episodes: int) -> Tables: ...

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]: ...


class Learner(Student, Protocol):
    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        """Act and learn until either count is reached."""

    def steer(self, action: int) -> None:
        """Take this action next."""

    def interrupt(self) -> None:
        """Forget the episode under way: a new one has begun."""


class OfflineLearner(Student, Protocol):
    def learn(self, step: int, until_step: int) -> None: ...


class Planner(Protocol):
    converged: bool

    def inherit(self, earlier: Any) -> None:
        """Carry on from a planner of the same kind, whose world or settings were different."""

    def sweep(self, deltas: Floats, improvements: Floats, may_stop: bool) -> int:
        """Make a sweep for each entry, or fewer if it may stop on converging. Returns how many.

        Notes each sweep's largest change, and 1 if it improved the policy instead of evaluating it.
        """

    def tables(self) -> Tables: ...

    def metrics(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Pair:
    """A state and an action in a planner's tables, for it to explain."""

    state: int
    action: int
    tables: Tables
    metrics: dict[str, Any]
    params: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Algorithm:
    step: ClassVar[Literal["move", "sweep", "update"]]

    id: str
    name: str
    family: str
    summary: str
    rule: str
    source: str
    params: type[Params]
    layers: dict[str, Layer] = field(default_factory=dict)
    metrics: dict[str, str] = field(default_factory=dict)  # id to label
    symbols: dict[str, str] = field(default_factory=dict)  # its own names for an update's terms
    selection: tuple[Working, ...] = ()  # how its search scores an action at the root
    advice: str | Callable[[Outline], str] = ""  # what to change when it falls short
    advice_on_ice: str = ""  # of a deep method that chance itself misleads
    charts: dict[str, Chart] = field(default_factory=dict)
    is_deep: bool = False  # whether running it needs torch
    reads_model: bool = False  # a planner that makes moves; its tables are by state
    averages_outcomes: bool = False  # whether its targets are means, so that α need not fade
    is_stochastic: bool = False  # whether `behavior` is the policy that it learns
    estimates: Literal["policy", "behavior"] | None = None  # whose values its own try to be

    def advice_in(self, world: Outline) -> str:
        return self.advice if isinstance(self.advice, str) else self.advice(world)


@dataclass(frozen=True, kw_only=True)
class LearningAlgorithm(Algorithm):
    step = "move"

    build: Callable[[Any, Task], Learner]
    default_steps: Callable[[Outline], int]
    work: Callable[[Any], int] = lambda params: 1  # of a step, roughly, in table updates
    working: Callable[[Any], list[Working]] | None = None  # how it explains a sample of a batch


@dataclass(frozen=True, kw_only=True)
class OfflineAlgorithm(Algorithm):
    step = "update"

    build: Callable[[Any, Task, Records], OfflineLearner]
    default_steps: Callable[[Outline], int]


@dataclass(frozen=True, kw_only=True)
class PlanningAlgorithm(Algorithm):
    step = "sweep"

    build: Callable[[Any, MDP], Planner]
    combine: Literal["mean", "max", "gradient"] = "mean"  # what a step makes of a cell's actions
    working: Callable[[Pair], dict[Working, float]] | None = None  # more lines for each of them
    most_steps: int = 10_000_000  # by then it is going round in circles, as γ = 1 allows
    work: Callable[[int, int], int] = lambda states, outcomes: 1 + outcomes // 10  # of a step
