"""Iterative policy evaluation: back up a fixed policy's average until nothing changes.

V(s) ← Σₐ π(a | s) Σ p(s′, r | s, a) [r + γ V(s′)]
"""

from typing import Any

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
from rlcore.agents.settings import setting
from rlcore.arrays import Floats
from rlcore.exact.chain import Chain
from rlcore.exact.solution import Solution
from rlcore.kernels import inline
from rlcore.mdp.model import MDP


@inline
def expectation_backup(model: Model, values: Floats, state: int) -> float:
    mean = 0.0
    for action in range(model.policy.shape[1]):
        if model.policy[state, action] > 0:
            mean += model.policy[state, action] * action_value(model, values, state, action)
    return mean


EVALUATION_SWEEPS = compile_sweeps(expectation_backup)


class EvaluationParams(SweepParams):
    policy: Any = setting(
        "choice",
        "Policy",
        "The policy to evaluate: uniform, optimal, always one move, or a table of chances.",
        default="uniform",
        symbol="π",
        choices=["uniform", "optimal", "up", "right", "down", "left"],
        primary=True,
    )


def build(params: EvaluationParams, mdp: MDP) -> SweepPlanner:
    policy = Solution(mdp).under(params.policy).state_policy
    start = np.where(Chain(mdp, policy).infinite, np.nan, 0.0)
    return SweepPlanner(EVALUATION_SWEEPS, params, mdp, policy, start)


ALGORITHM = PlanningAlgorithm(
    id="policy_evaluation",
    name="Policy evaluation",
    family="Planning",
    summary="Knows the rules, and works out what a fixed policy is worth from every cell.",
    rule="V(s) ← Σₐ π(a | s) Σ p(s′, r | s, a) [r + γ V(s′)]",
    source="Sutton & Barto, section 4.1",
    params=EvaluationParams,
    layers=LAYERS,
    metrics=METRICS,
    build=build,
)
