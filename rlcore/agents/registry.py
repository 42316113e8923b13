"""Every algorithm, in the order that menus show them."""

from rlcore.agents.algorithm import Algorithm
from rlcore.agents.deep.about import a2c, dqn, muzero, policy_gradient, ppo, sac, trpo
from rlcore.agents.own import OWN
from rlcore.agents.planning import (
    exact_policy_gradient,
    policy_evaluation,
    policy_iteration,
    qmdp,
    value_iteration,
)
from rlcore.agents.search import mcts
from rlcore.agents.tabular import (
    double_q_learning,
    dyna_q,
    dyna_q_plus,
    expected_sarsa,
    mc_control,
    mc_prediction,
    n_step_sarsa,
    offline_q,
    prioritized_sweeping,
    q_learning,
    sarsa,
    sarsa_lambda,
    td_lambda,
    td_prediction,
)
from rlcore.validation import InputError, unknown

ALGORITHMS: dict[str, Algorithm] = {
    algorithm.id: algorithm
    for algorithm in (
        policy_evaluation.ALGORITHM,
        policy_iteration.ALGORITHM,
        value_iteration.ALGORITHM,
        mcts.ALGORITHM,
        qmdp.ALGORITHM,
        mc_prediction.ALGORITHM,
        td_prediction.ALGORITHM,
        td_lambda.ALGORITHM,
        mc_control.ALGORITHM,
        q_learning.ALGORITHM,
        sarsa.ALGORITHM,
        expected_sarsa.ALGORITHM,
        n_step_sarsa.ALGORITHM,
        sarsa_lambda.ALGORITHM,
        double_q_learning.ALGORITHM,
        offline_q.ALGORITHM,
        dyna_q.ALGORITHM,
        dyna_q_plus.ALGORITHM,
        prioritized_sweeping.ALGORITHM,
        muzero.ALGORITHM,
        dqn.DQN,
        dqn.DOUBLE,
        dqn.DUELING,
        dqn.RAINBOW,
        exact_policy_gradient.ALGORITHM,
        policy_gradient.REINFORCE,
        policy_gradient.ACTOR_CRITIC,
        a2c.ALGORITHM,
        trpo.ALGORITHM,
        ppo.ALGORITHM,
        sac.ALGORITHM,
    )
}


def find_algorithm(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise InputError(unknown("algorithm", name, ALGORITHMS), ("algorithm",))
    return ALGORITHMS[name]


def algorithm_of_run(name: str) -> Algorithm:
    """A run's tables may also have come from somebody's own code."""
    return OWN if name == OWN.id else find_algorithm(name)
