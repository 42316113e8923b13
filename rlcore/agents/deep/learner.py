"""The one loop of every deep learner: act until an update is due, then make it."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

import numpy as np
import torch
from torch import Tensor

from rlcore.agents.algorithm import Probe, Reading, Tables, Task
from rlcore.agents.deep.acting import BOOK, DUE, PAUSED, Habits, Moves, new_moves, play
from rlcore.agents.deep.distinct import Distinct
from rlcore.agents.deep.network import Network
from rlcore.agents.deep.threads import own_settings
from rlcore.agents.journal import ANY, UNDECIDED, Drawn, Page
from rlcore.agents.schedules import Curve, as_curve, level
from rlcore.arrays import Floats, Ints
from rlcore.mdp.headings import bearings_of
from rlcore.mdp.sampling import Environment, elapsed, observe

PATCH = 12  # the side of the square of cells that the network is asked about at once
LAST_RATE, LAST_ENTROPY = 0.05, 0.01  # what fading leaves of each


class Lesson(NamedTuple):
    """What an update worked out. `numbers` have an entry for each move of the batch, or just one.

    They include `state`, `action`, `reward`, `next_state` and `terminated`.
    """

    metrics: dict[str, float]
    numbers: dict[str, Any]
    probe: Probe | None = None


class DeepLearner(ABC):
    is_greedy: ClassVar[bool] = False  # or it draws from a policy

    def __init__(self, params: Any, task: Task, capacity: int, has_aims: bool = False) -> None:
        n_states = task.n_observations
        self.rng, self.distinct = np.random.default_rng(task.stream), Distinct(n_states)
        self.ring, self.steps, self.updates = new_moves(capacity), 0, 0
        self.habits = Habits(
            chances=np.zeros((n_states, task.n_actions)),
            aims=np.zeros((n_states * has_aims, 2, 2)),
            editions=np.full(n_states, -1),
            bearings=bearings_of(task.moves),
            book=np.zeros(1, BOOK),
            stream=task.stream,
        )
        self.habits.book["steered"] = UNDECIDED
        self._observations = np.arange(n_states).reshape(task.shape)
        self._drawn: Drawn | None = None
        self.retune(params, task)

    @abstractmethod
    def chances(self, rows: Ints) -> Floats:
        """[len(rows), A] How the network would act."""

    @abstractmethod
    def due(self) -> tuple[int, int]:
        """The count of moves at which to update: the first if an episode ends there."""

    @abstractmethod
    def update(self) -> Lesson: ...

    @abstractmethod
    def survey(self, rows: Ints, steps: int, episodes: int) -> Tables: ...

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        readings, lesson = [], None
        rules = self.epsilon, self.params.exploring_starts, self.params.patience
        until, ring = (until_step, until_episode), self.ring
        with own_settings():
            while (stop := self.act(env, self.habits, ring, *rules, until, self.due())) != PAUSED:
                if stop == DUE:
                    self.steps = int(elapsed(env)[0])
                    lesson = self.update()
                    readings.append(Reading(self.steps, lesson.metrics, lesson.probe))
                    self.habits.book["edition"] = self.updates = self.updates + 1
                with torch.inference_mode():
                    self.rehearse(self._patch_around(observe(env)))
        if lesson:
            self._drawn = self._draw(lesson.numbers)
        return readings

    def act(self, *arguments: Any) -> int:
        return play(*arguments)

    def rehearse(self, rows: Ints) -> None:
        self.habits.chances[rows], self.habits.editions[rows] = self.chances(rows), self.updates

    def locate(self, moves: Moves) -> tuple[Ints, Ints, Ints]:
        """Their distinct observations; and the place among those of each state, and each next."""
        rows, places = self.distinct(np.concatenate([moves.state, moves.next_state]))
        return rows, places[: len(moves.state)], places[len(moves.state) :]

    def network(self, outputs: int, is_critic: bool, features: int = 0, **options: Any) -> Network:
        """A critic's outputs are values, and its loss is their square. It takes observations, or
        vectors of so many `features`.
        """
        params, scale = self.params, self.params.value_scale
        return Network(
            features or self.task.shape,
            [*params.hidden, outputs],
            self.rng,
            is_one_hot=params.input == "one_hot",
            scale=scale if is_critic else 1.0,
            loss_scale=scale**2 if is_critic else scale,
            **options,
        )

    @property
    def count(self) -> int:
        """Moves written in the ring."""
        return int(self.habits.book["count"][0])

    @property
    def progress(self) -> float:
        """How far fading has got, from 0 to 1."""
        return float(min(1.0, self.steps / (self.params.fade_steps or np.inf)))

    @property
    def size_left(self) -> float:
        """What fading has left of the size of an update."""
        return 1 - (1 - LAST_RATE) * self.progress

    @property
    def epsilon(self) -> Curve:
        """0 for a method that explores by its policy alone."""
        return as_curve(getattr(self.params, "epsilon", 0.0))

    @property
    def rate(self) -> float:
        return float(self.params.learning_rate * self.size_left)

    def retune(self, params: Any, task: Task) -> None:
        self.params, self.task = params, task

    def steer(self, action: int) -> None:
        self.habits.book["steered"] = action

    def interrupt(self) -> None:
        book = self.habits.book[0]
        if book["age"] and self.count:
            self.ring.truncated[(self.count - 1) % len(self.ring.state)] = True
        book["age"], book["steered"] = 0, UNDECIDED

    def tables(self, steps: int, episodes: int) -> Tables:
        with own_settings():
            return self.survey(self._observations.ravel(), steps, episodes)

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        metrics = {"updates": self.updates, "learning_rate": self.rate}
        if hasattr(self.params, "epsilon"):
            metrics["epsilon"] = level(self.epsilon, steps, episodes)
        return metrics

    def page(self) -> Page:
        book, none = self.habits.book[0], np.empty(0, np.void)
        if book["was_steered"]:
            return Page("steered", 1.0, none, 0, self._drawn)
        standing = {0: "exploring", 1: "greedy"}.get(book["own_chance"], "tied")
        choice = standing if self.is_greedy else "policy"
        return Page(choice, float(book["chance"]), none, 0, self._drawn)

    def _patch_around(self, observation: int) -> Ints:
        _, rows, cols = self.task.shape
        held, cell = divmod(observation, rows * cols)
        width = PATCH if rows > 1 else PATCH**2
        top, left = cell // cols // PATCH * PATCH, cell % cols // width * width
        return self._observations[held, top : top + PATCH, left : left + width].ravel()

    def _draw(self, batch: dict[str, Any]) -> Drawn:
        size, numbers = len(batch["state"]), {}
        for name, each in batch.items():
            each = each.detach().numpy() if isinstance(each, Tensor) else each
            numbers[name] = float(each[self.updates % size] if np.ndim(each) else each)
        state, action = int(numbers.pop("state")), int(numbers.pop("action"))
        after = ANY if numbers.pop("terminated") else int(numbers.pop("next_state"))
        return Drawn(self.updates, self.steps, size, state, action, after, numbers, self.params)


def floats(table: Tensor) -> Floats:
    return table.numpy().astype(np.float64)
