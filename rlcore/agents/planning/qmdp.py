"""QMDP: know the rules but not the cell, and act as if the doubt would end after one move.

    b(s′) ∝ p(o | s′) Σ p(s′ | s, a) b(s)      in `bayes_filter.py`
    a = argmaxₐ Σ b(s) Q*(s, a)                in `believing.py`, with the loop

This file solves for Q*, and keeps the agent in step with the world and its settings.
"""

import math
from typing import Any, Self

import numpy as np

from rlcore.agents.algorithm import Layer, LearningAlgorithm, Reading, Tables, Task
from rlcore.agents.filtered import Filtered, Weighed
from rlcore.agents.journal import CHOICES, UNDECIDED, Page, new_journal
from rlcore.agents.planning.bayes_filter import confine, new_belief, rules_of, spread
from rlcore.agents.planning.believing import NOTES, Believer, Diary, Mind, live, merits_of
from rlcore.agents.settings import Outline, Params, setting
from rlcore.arrays import Floats
from rlcore.exact.optimal import find_optimum
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment
from rlcore.mdp.senses import make_senses
from rlcore.validation import InputError

MAX_HIDDEN_STATES = 4096  # a grade plays many long episodes, and each step may touch every state
HABIT = 0.5  # the visits that it must expect to have paid a cell, for that to get an arrow
_NO_UPDATES = new_journal().updates[:0]


class QmdpParams(Params):
    epsilon: float = setting(
        "number",
        "Random moves",
        "The chance of a random action, which can shake it out of a loop. Its grade counts these.",
        default=0.0,
        symbol="ε",
        within=(0, 1),
        primary=True,
    )

    def check(self, world: Outline) -> None:
        if world.is_hidden and world.open_cells > MAX_HIDDEN_STATES:
            message = (
                f"QMDP keeps a belief over at most {MAX_HIDDEN_STATES:,} open cells, counted once "
                f"for each set of keys, and this world has {world.open_cells:,}; make it smaller, "
                "or give the agent full sight"
            )
            raise InputError(message, ("world",))


class Plan:
    """All that follows from the world alone. It never changes, so copies of a run share it."""

    def __init__(self, mdp: MDP) -> None:
        self.mdp, self.optimum = mdp, find_optimum(mdp)
        self.rules, self.merits = rules_of(mdp), merits_of(self.optimum)

    def new_mind(self, epsilon: float) -> Mind:
        beliefs = (new_belief(self.mdp.n_states) for _ in range(2))
        by_action = (np.zeros(self.mdp.n_actions) for _ in range(2))
        return Mind._make((self.rules, self.merits, epsilon, *beliefs, *by_action))

    def new_player(self, epsilon: float) -> Believer | None:
        """With full sight it needs no memory, and its policy is graded exactly."""
        if not self.mdp.world.is_hidden:
            return None
        widest = len(self.mdp.acting if self.mdp.is_random else self.mdp.starts)
        return Believer(self.new_mind(epsilon), 4 + widest, make_senses(self.mdp))

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        memo[id(self.merits)] = self.merits  # which each mind holds too
        return self


class Qmdp:
    def __init__(self, params: QmdpParams, task: Task) -> None:
        assert task.model is not None
        self._stream, self._plan = task.stream, Plan(task.model)
        self._chose_by = self._plan  # the world may have changed since its latest choice
        self._mind, shape = self._plan.new_mind(params.epsilon), self._plan.optimum.q.shape
        self._diary = Diary(new_belief(shape[0]), np.zeros(shape), np.zeros(1, NOTES))
        self.steer(UNDECIDED)
        self.interrupt()
        self.retune(params, task)

    def retune(self, params: QmdpParams, task: Task) -> None:
        if task.model is not None and task.model is not self._plan.mdp:
            self._plan = Plan(task.model)
            # Had a wall been built on top of it, it would be told to begin again.
            for belief in (self._mind.predicted, self._mind.belief):
                confine(belief, task.model.acts.astype(np.float64))
        plan, epsilon = self._plan, float(params.epsilon)
        self._mind = self._mind._replace(rules=plan.rules, merits=plan.merits, epsilon=epsilon)
        self._player = plan.new_player(epsilon)
        self._diary.habits.fill(0)

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        live(env, self._mind, self._diary, self._stream, until_step, until_episode)
        self._chose_by = self._plan
        return []

    def steer(self, action: int) -> None:
        self._diary.notes["steered"] = action

    def interrupt(self) -> None:
        for belief in (self._mind.predicted, self._mind.belief):
            spread(self._plan.rules.starts, belief)
        self._diary.notes[["has_looked", "began", "evidence"]] = False, True, math.nan

    def page(self) -> Page:
        notes, before = self._diary.notes[0], self._diary.before.chances
        with np.errstate(invalid="ignore"):  # where both infinities are possible
            values = (before[before > 0] @ self._chose_by.optimum.q[before > 0]).tolist()
        rows = zip(self._plan.mdp.world.moves, values, self._mind.shares.tolist(), strict=True)
        weighed = [Weighed(*row) for row in rows]
        filtered = Filtered(weighed, bool(notes["began"]), float(notes["evidence"]))
        choice = CHOICES[notes["choice"]]
        return Page(choice, float(notes["chance"]), _NO_UPDATES, 0, filtered=filtered)

    def tables(self, steps: int, episodes: int) -> Tables:
        optimum, mind, policy = self._plan.optimum, self._mind, self._policy()
        beliefs = {"belief": mind.belief, "predicted": mind.predicted, "before": self._diary.before}
        layers = {name: belief.chances.copy() for name, belief in beliefs.items()}
        values, q, player = optimum.values.copy(), optimum.q.copy(), self._player
        return Tables(values, q, policy, policy, layers, player=player, is_by_state=True)

    def _policy(self) -> Floats:
        """What it has done in each cell, by its own account. The belief is the true chance of
        being there, so in the long run these are the true shares.
        """
        if self._player is None:
            best, epsilon = self._plan.optimum.policy, self._mind.epsilon
            return np.asarray((1 - epsilon) * best + epsilon / best.shape[1])
        habits = self._diary.habits
        visits = habits.sum(axis=1, keepdims=True)
        even = np.full(habits.shape, 1 / habits.shape[1])
        return np.asarray(np.divide(habits, visits, even, where=visits >= HABIT))

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        chances = self._mind.belief.chances[self._mind.belief.chances > 0]
        entropy = abs(float(chances @ np.log2(chances)))
        return {"entropy": entropy, "certainty": float(chances.max(initial=0))}


ALGORITHM = LearningAlgorithm(
    id="qmdp",
    name="QMDP",
    family="Planning",
    summary="Knows the rules but not where it is. Tracks the chance of each cell, and takes the "
    "move that is best on average.",
    rule="b(s′) ∝ p(o | s′) Σ p(s′ | s, a) b(s),  a = argmaxₐ Σ b(s) Q*(s, a)",
    source="Littman, Cassandra & Kaelbling (1995)",
    params=QmdpParams,
    layers={
        "belief": Layer("Belief", "The chance that it is in each cell, by all that it has seen"),
        "predicted": Layer("Predicted", "Its belief after the latest move, before the reading"),
        "before": Layer("Before", "The belief by which it chose the latest move"),
    },
    metrics={"entropy": "Doubt, in bits", "certainty": "Chance of the likeliest cell"},
    advice="More steps will not help: QMDP learns nothing. It acts as if it would know its cell "
    "after one move, so it never goes out of its way to find out. If it is stuck in a loop, "
    "raise ε; or try a learner with a history.",
    reads_model=True,
    build=Qmdp,
    default_steps=lambda world: min(max(2000, 2 * world.max_steps), 20_000),
    work=lambda params: 200,
)
