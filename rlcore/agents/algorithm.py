"""What every algorithm says of itself, and what a Run asks of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol

from rlcore.agents.journal import Page
from rlcore.agents.settings import Outline, Params
from rlcore.arrays import Floats, Records
from rlcore.chance import Stream
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment


@dataclass(frozen=True)
class Tables:
    """Copies of what an agent knows. A learner's rows are observations; a planner's, states."""

    values: Floats
    q: Floats | None
    policy: Floats  # its answer, which is graded
    behavior: Floats  # what it acts by
    layers: dict[str, Floats] = field(default_factory=dict)  # each [S] or [S, A]


@dataclass(frozen=True)
class Layer:
    label: str
    help: str
    quantity: Literal["amount", "count", "signed", "worth"] = "amount"


@dataclass(frozen=True)
class Task:
    """All that a learner is told."""

    n_observations: int
    n_actions: int
    gamma: float
    stream: Stream  # its own random numbers
    policies: dict[str, Floats]  # those that its parameters name


class Student(Protocol):
    """What is asked of anything that learns."""

    def retune(self, params: Any, task: Task) -> None:
        """Take up other settings, and keep what was learned."""

    def page(self) -> Page: ...

    def tables(self, steps: int, episodes: int) -> Tables: ...

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]: ...


class Learner(Student, Protocol):
    def learn(self, env: Environment, until_step: int, until_episode: int) -> None:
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
    advice: str = ""  # what to change when it falls short


@dataclass(frozen=True, kw_only=True)
class LearningAlgorithm(Algorithm):
    step = "move"

    build: Callable[[Any, Task], Learner]
    default_steps: Callable[[Outline], int]


@dataclass(frozen=True, kw_only=True)
class OfflineAlgorithm(Algorithm):
    step = "update"

    build: Callable[[Any, Task, Records], OfflineLearner]
    default_steps: Callable[[Outline], int]


@dataclass(frozen=True, kw_only=True)
class PlanningAlgorithm(Algorithm):
    step = "sweep"

    build: Callable[[Any, MDP], Planner]
