"""The n-step update, of V or of Q: wait for n real rewards, then bootstrap.

G = r₁ + γ r₂ + ... + γⁿ⁻¹ rₙ + γⁿ estimate(n steps on)
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Task
from rlcore.agents.journal import Target
from rlcore.agents.settings import setting
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step, nudge
from rlcore.arrays import Ints, Records
from rlcore.kernels import inline

MAX_N = 1024

_MOVE = np.dtype([("state", "i8"), ("column", "i8"), ("reward", "f8"), ("bonus", "f8")])


def n_setting(default: int) -> Any:
    help = "How many real rewards it waits for before it trusts its own estimate."
    form = {"symbol": "n", "within": (1, MAX_N), "log": True, "primary": True}
    return setting("integer", "Steps ahead", help, default=default, **form)  # type: ignore[arg-type]


class Window(NamedTuple):
    n: int
    moves: Records  # a ring, by step number
    waiting: Ints  # [1] how many of the latest moves have yet to be updated


@inline
def update(mind: Mind, step: Step) -> None:
    """Update the move that has waited n steps; at an episode's end, all that are waiting."""
    n, moves, waiting = mind.own
    move = moves[_slot(step.number)]
    move["state"], move["column"] = step.state, step.column
    move["reward"], move["bonus"] = step.reward, step.bonus
    waiting[0] += 1
    while waiting[0] >= (1 if step.terminated or step.truncated else n):
        oldest = moves[_slot(step.number + 1 - waiting[0])]
        nudge(mind, step, oldest["state"], oldest["column"], _return(mind, step, waiting[0]))
        waiting[0] -= 1


@inline
def _return(mind: Mind, step: Step, span: int) -> Target:
    """G, over the latest `span` moves."""
    reward, bonus, discount = 0.0, 0.0, 1.0
    for number in range(step.number + 1 - span, step.number + 1):
        move = mind.own.moves[_slot(number)]
        reward += discount * move["reward"]
        bonus += discount * move["bonus"]
        discount *= mind.gamma
    later = step.next_state, step.next_column
    return Target(reward, bonus, discount * (not step.terminated), mind.table[later], *later, span)


@inline
def _slot(number: int) -> int:
    return number & (MAX_N - 1)  # modulo a power of 2


class NStep(TabularLearner):
    loop = compile_loop("n_step", update, chooses_first=True)

    def remember(self, params: Any, task: Task) -> Window:
        return Window(params.n, np.zeros(MAX_N, _MOVE), np.zeros(1, int))

    def retune(self, params: Any, task: Task) -> None:
        super().retune(params, task)
        self.own = self.own._replace(n=params.n)

    def interrupt(self) -> None:
        super().interrupt()
        self.own.waiting[0] = 0
