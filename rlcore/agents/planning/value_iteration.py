"""Value iteration: back up the best action's value until nothing changes.

V(s) ← maxₐ Σ p(s′, r | s, a) [r + γ V(s′)]
"""

import numpy as np

from rlcore.agents.algorithm import PlanningAlgorithm
from rlcore.agents.planning.sweeping import (
    LAYERS,
    METRICS,
    Model,
    SweepParams,
    SweepPlanner,
    action_value,
    compile_sweeps,
)
from rlcore.arrays import Floats
from rlcore.exact.finite import finiteness
from rlcore.exact.optimal import best_actions
from rlcore.kernels import inline
from rlcore.mdp.model import MDP
from rlcore.mdp.policies import read_policy
from rlcore.mdp.tables import share


@inline
def optimality_backup(model: Model, values: Floats, state: int) -> float:
    best = -np.inf
    for action in range(model.policy.shape[1]):
        best = max(best, action_value(model, values, state, action))
    return best


_SWEEPS = compile_sweeps(optimality_backup)


class ValueIteration(SweepPlanner):
    def __init__(self, params: SweepParams, mdp: MDP) -> None:
        super().__init__(_SWEEPS, params, mdp, read_policy(mdp, "uniform"), finiteness(mdp).floor)

    def answer(self, q: Floats) -> Floats:
        return share(best_actions(q))


ALGORITHM = PlanningAlgorithm(
    id="value_iteration",
    name="Value iteration",
    family="Planning",
    summary="Knows the rules, and gives each cell the value of its best move until none changes.",
    rule="V(s) ← maxₐ Σ p(s′, r | s, a) [r + γ V(s′)]",
    source="Bellman (1957); Sutton & Barto, section 4.4",
    params=SweepParams,
    layers=LAYERS,
    metrics=METRICS,
    build=ValueIteration,
    combine="max",
)
