"""Monte Carlo, for V or for Q: when an episode ends, move each estimate towards its real return.

estimate ← estimate + α (G − estimate)

With no α the step is 1/N, which keeps a running mean. Off-policy, each return has the weight
ρ = Π π(a | s) / b(a | s) over the rest of its episode: ordinary sampling averages ρ G, and weighted
sampling averages G with weights ρ. An episode that is cut short counts up to the cut.
"""

from typing import Any, NamedTuple

import numpy as np

from rlcore.agents.algorithm import Reading, Task
from rlcore.agents.journal import ANY, REAL, WEIGHTED, Target, note, value_of
from rlcore.agents.settings import Outline, setting
from rlcore.agents.tabular.learner import TabularLearner
from rlcore.agents.tabular.loop import compile_loop
from rlcore.agents.tabular.mind import Mind, Step
from rlcore.agents.tabular.params import STEP_SIZE, alpha_setting
from rlcore.arrays import Floats, Ints, Records, lengthened
from rlcore.kernels import inline
from rlcore.mdp.sampling import Environment, elapsed
from rlcore.validation import InputError

LONGEST_EPISODE = 25_000_000
SYMBOLS = {"reward": "G"}

_MOVE = np.dtype(
    [("reward", "f8"), ("bonus", "f8"), ("state", "u4"), ("action", "u2"), ("counts", "u2")]
)


def mean_or_alpha_setting(**more: Any) -> Any:
    return alpha_setting(
        f"{STEP_SIZE} Without one, it keeps the mean.", blank="Running mean", **more
    )


def visit_setting(default: str) -> Any:
    help = "Whether only the first visit of an episode counts, or every one."
    return setting("choice", "Visits", help, default=default, choices=["first", "every"])


def check_length(world: Outline) -> None:
    if world.max_steps > LONGEST_EPISODE:
        message = f"Monte Carlo keeps whole episodes; set max_steps to {LONGEST_EPISODE:,} or less"
        raise InputError(message, ("world", "max_steps"))


class Episode(NamedTuple):
    every_visit: bool
    keeps_mean: bool
    is_weighted: bool
    recency: float  # m: in a mean, the newest return counts this many times
    ratio: Floats  # [observations, A] π / b; empty on-policy
    moves: Records  # the first `length`
    length: Ints  # [1]
    last_seen: Ints  # as the table: the step number of the latest visit
    weight: Floats  # as the table: N, or the sum of ρ


@inline
def update(mind: Mind, step: Step) -> None:
    """Write the move down. It `counts` if it is the episode's first visit, or if all do."""
    own = mind.own
    move, began = own.moves[own.length[0]], step.number - own.length[0]
    move["state"], move["action"] = step.state, step.action
    move["reward"], move["bonus"] = step.reward, step.bonus
    move["counts"] = own.every_visit or own.last_seen[step.state, step.column] < began
    own.last_seen[step.state, step.column] = step.number
    own.length[0] += 1
    if step.terminated or step.truncated:
        _learn_from_episode(mind, step)
        own.length[0] = 0


@inline
def _learn_from_episode(mind: Mind, step: Step) -> None:
    """Backwards from its end: G ← r + γ G, and ρ ← ρ π(a | s) / b(a | s)."""
    own, earned, bonus, rho = mind.own, 0.0, 0.0, 1.0
    for index in range(own.length[0] - 1, -1, -1):
        move = own.moves[index]
        earned, bonus = move["reward"] + mind.gamma * earned, move["bonus"] + mind.gamma * bonus
        if len(own.ratio):
            rho *= own.ratio[move["state"], move["action"]]
        if not rho < 1e100:
            raise InputError("the importance ratio blew up: use a behaviour nearer to the policy")
        if move["counts"] and (rho > 0 or not own.is_weighted):
            _take_in(mind, step, move, Target(earned, bonus, 0.0, 0.0, ANY, ANY, 1), rho)


@inline
def _take_in(mind: Mind, step: Step, move: np.void, target: Target, rho: float) -> None:
    """Weighted sampling puts ρ in the step size; ordinary sampling, in the target."""
    own, table = mind.own, mind.table
    state, column = move["state"], move["action"] * (table.shape[1] > 1)
    share, scale = (rho, 1.0) if own.is_weighted else (1.0, rho)
    own.weight[state, column] += share
    total = own.weight[state, column] + (own.recency - 1) * share
    alpha = own.recency * share / total if own.keeps_mean else step.alpha
    old = table[state, column]
    table[state, column] = new = old + alpha * (scale * value_of(target) - old)
    kind = WEIGHTED if len(own.ratio) > 0 and not own.is_weighted else REAL
    note(mind.journal, step.is_noted, kind, state, column, old, new, alpha, target, scale, old)


class MonteCarlo(TabularLearner):
    loop = compile_loop("monte_carlo", update)

    def remember(self, params: Any, task: Task) -> Episode:
        tables = np.full(self._table.shape, -1), np.zeros_like(self._table)
        settings = False, False, False, 1.0, np.empty((0, 0))
        return Episode(*settings, np.zeros(0, _MOVE), np.zeros(1, int), *tables)

    def retune(self, params: Any, task: Task) -> None:
        super().retune(params, task)
        ratio, behavior = np.empty((0, 0)), task.policies.get("behavior_policy")
        if behavior is not None:
            ratio = np.divide(
                task.policies["policy"], behavior, np.zeros_like(behavior), where=behavior > 0
            )
        self.own = self.own._replace(
            every_visit=params.visit == "every",
            keeps_mean=params.alpha is None,
            is_weighted=behavior is not None and params.sampling == "weighted",
            recency=getattr(params, "recency", 1.0),
            ratio=ratio,
        )

    def interrupt(self) -> None:
        super().interrupt()
        self.own.length[0] = 0

    def learn(self, env: Environment, until_step: int, until_episode: int) -> list[Reading]:
        """In pieces that are sure to fit, with more room whenever an episode has half filled it."""
        while (now := elapsed(env))[0] < until_step and now[1] < until_episode:
            moves, length = self.own.moves, int(self.own.length[0])
            if 2 * length >= len(moves):
                self.own = self.own._replace(moves=lengthened(moves, max(4 * length, 2**14)))
            room = len(self.own.moves) - length
            super().learn(env, min(until_step, now[0] + room), until_episode)
        return []
