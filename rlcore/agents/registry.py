"""Every algorithm, in the order that menus show them."""

from rlcore.agents.algorithm import Algorithm
from rlcore.agents.planning import policy_evaluation, policy_iteration, value_iteration
from rlcore.agents.tabular import expected_sarsa, q_learning, sarsa
from rlcore.validation import InputError, unknown

ALGORITHMS: dict[str, Algorithm] = {
    algorithm.id: algorithm
    for algorithm in (
        policy_evaluation.ALGORITHM,
        policy_iteration.ALGORITHM,
        value_iteration.ALGORITHM,
        q_learning.ALGORITHM,
        sarsa.ALGORITHM,
        expected_sarsa.ALGORITHM,
    )
}


def find_algorithm(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise InputError(unknown("algorithm", name, ALGORITHMS), ("algorithm",))
    return ALGORITHMS[name]
