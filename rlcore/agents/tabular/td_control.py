"""One-step temporal-difference control. Its methods differ only in what they bootstrap from.

Q(s, a) ← Q(s, a) + α [r + γ next_value(s') − Q(s, a)]
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import LearningAlgorithm, Tables, Task
from rlcore.agents.schedules import Curve, Rate, Schedule, as_curve, level
from rlcore.agents.settings import Outline, Params, setting
from rlcore.agents.tabular.exploration import choose, probabilities
from rlcore.arrays import Floats, Ints
from rlcore.chance import Stream
from rlcore.kernels import kernel
from rlcore.mdp.sampling import Environment, elapsed, observe, reset, step
from rlcore.mdp.tables import greedy, row_max

UNDECIDED = -1

NextValue = Callable[[Floats, int, float], float]  # of Q(s', ·), the next action and ε


def default_steps(world: Outline) -> int:
    """More cells take more steps each, since rewards have farther to spread."""
    pairs = world.open_cells * world.n_actions
    steps = pairs * (60 + 12 * world.open_cells**0.5) * (10 if world.is_random else 1)
    return int(float(f"{min(steps, 2e8):.0e}"))


class TDParams(Params):
    alpha: Rate = setting(
        "schedule",
        "Step size",
        "How far each update moves an estimate towards its target.",
        symbol="α",
        within=(0, 1),
        primary=True,
    )
    epsilon: Rate = setting(
        "schedule",
        "Exploration",
        "The chance of a random action in place of the best known.",
        symbol="ε",
        within=(0, 1),
        primary=True,
    )
    initial_q: float = setting(
        "number",
        "Starting values",
        "What every action is believed to be worth at first. High hopes make it try everything.",
        default=0.0,
        symbol="Q₀",
        within=(-1e9, 1e9),
    )

    @classmethod
    def defaults(cls, world: Outline) -> dict[str, Any]:
        over = default_steps(world)
        return {
            "alpha": Schedule(kind="linear", start=0.5, end=0.01, over=over, per="step"),
            "epsilon": Schedule(kind="linear", start=0.3, end=0.01, over=over, per="step"),
        }


class Memory(NamedTuple):
    q: Floats  # [observations, A]
    promised: Ints  # [1] the action already chosen for the next step, or UNDECIDED
    stream: Stream
    gamma: float
    alpha: Curve
    epsilon: Curve


Loop = Callable[[Environment, Memory, int, int], None]


def _compile_loop(name: str, next_value: NextValue, chooses_first: bool) -> Loop:
    def learn(env: Environment, memory: Memory, until_step: int, until_episode: int) -> None:
        q, stream = memory.q, memory.stream
        state, action = observe(env), memory.promised[0]
        steps, episodes = elapsed(env)
        while steps < until_step and episodes < until_episode:
            epsilon = level(memory.epsilon, steps, episodes)
            if action == UNDECIDED:
                action = choose(q[state], epsilon, stream)
            next_state, target, terminated, truncated = step(env, action)

            next_action = UNDECIDED
            if not terminated:  # an episode that is only cut short still has a future
                if chooses_first:
                    next_action = choose(q[next_state], epsilon, stream)
                target += memory.gamma * next_value(q[next_state], next_action, epsilon)
            q[state, action] += level(memory.alpha, steps, episodes) * (target - q[state, action])

            state, action = next_state, next_action
            if terminated or truncated:
                state, action = reset(env), UNDECIDED
            steps, episodes = elapsed(env)
        memory.promised[0] = action

    learn.__qualname__ = name  # each method's machine code is cached under its own name
    return kernel(learn)


class TDLearner:
    def __init__(self, loop: Loop, params: TDParams, task: Task) -> None:
        self._loop = loop
        self._memory = Memory(
            q=np.full((task.n_observations, task.n_actions), params.initial_q),
            promised=np.array([UNDECIDED]),
            stream=task.stream,
            gamma=task.gamma,
            alpha=as_curve(params.alpha),
            epsilon=as_curve(params.epsilon),
        )

    def learn(self, env: Environment, until_step: int, until_episode: int) -> None:
        self._loop(env, self._memory, until_step, until_episode)

    def tables(self, steps: int, episodes: int) -> Tables:
        q = self._memory.q.copy()
        policy, epsilon = greedy(q), level(self._memory.epsilon, steps, episodes)
        return Tables(row_max(q), q, policy, probabilities(policy, epsilon))

    def metrics(self, steps: int, episodes: int) -> dict[str, Any]:
        curves = {"alpha": self._memory.alpha, "epsilon": self._memory.epsilon}
        return {name: level(curve, steps, episodes) for name, curve in curves.items()}


def td_control(
    id: str, next_value: NextValue, *, chooses_first: bool = False, **description: Any
) -> LearningAlgorithm:
    """`chooses_first`: the next action is drawn before the update, and then really taken."""
    return LearningAlgorithm(
        id=id,
        family="Tabular control",
        params=TDParams,
        metrics={"alpha": "Step size now", "epsilon": "Exploration now"},
        build=partial(TDLearner, _compile_loop(id, next_value, chooses_first)),
        default_steps=default_steps,
        **description,
    )
