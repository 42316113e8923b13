"""What a study is made of, and what is refused."""

import numpy as np
import pytest

import rlcore
from rlcore.experiments.plan import StudyWish, make_plan


def plan(entries, world="cliff", **more):
    return make_plan(rlcore.load(world), StudyWish.parse({"entries": entries} | more))


def test_labels_say_what_differs():
    dyna = [{"algorithm": "dyna_q", "params": {"alpha": 0.5, "planning_steps": n}} for n in (0, 5)]
    arms = plan([*dyna, "sarsa", "sarsa", {"algorithm": "sarsa", "label": "Mine"}]).arms
    labels = ["Dyna-Q, planning_steps 0", "Dyna-Q, planning_steps 5", "SARSA", "SARSA (2)", "Mine"]
    assert [arm.label for arm in arms] == labels


def test_without_a_budget_learners_share_the_largest_default():
    alone = [plan([each]).arms[0].steps for each in ("q_learning", "double_q_learning")]
    arms = plan(["q_learning", "double_q_learning", "value_iteration"]).arms
    assert alone[0] != alone[1]
    assert [arm.steps for arm in arms] == [max(alone), max(alone), None]


def test_a_sweep_varies_parameters_and_the_world():
    over = {"alpha": np.array([0.1, 0.5]), "slip": (0, 0.2)}
    study = rlcore.sweep("cliff", {"algorithm": "sarsa", "world": "maze"}, over, seeds=2, steps=300)
    assert [run.at for run in study.runs[::2]] == [
        {"alpha": alpha, "world.slip": slip} for alpha in (0.1, 0.5) for slip in (0, 0.2)
    ]
    again = rlcore.train(rlcore.load("maze", slip=0.2), "sarsa", seed=1, steps=300, alpha=0.5)
    assert study.runs[-1].policy_value == again.grade.policy_value
    assert len(study.plan.worlds) == 2


@pytest.mark.parametrize(
    ("entries", "more", "message"),
    [
        (["sarsa", "qlearning"], {}, r"entries\.1.*nearest known one is 'q_learning'"),
        ([{"algorithm": "sarsa", "params": {"alpha": 2}}], {}, r"entries\.0\.params\.alpha"),
        ([{"algorithm": "sarsa", "alpha": 0.1}], {}, "belongs in params"),
        ([], {}, "entries"),
        (["sarsa"], {"seeds": 1001}, "seeds: must be at most 1000"),
        (["sarsa"], {"over": {"alpha": [0.1, 7]}}, r"over\.alpha: .*7"),
        (["sarsa"], {"over": {"alpah": [0.1]}}, r"over\.alpah: SARSA has no such.*alpha"),
        (["sarsa"], {"over": {"world.gamma": [2]}}, r"over\.world\.gamma: must be at most 1"),
        (["sarsa"], {"over": {"alpha": [0.1, 0.1]}}, "given twice"),
        (["sarsa"], {"over": {"slip": [0], "world.slip": [0.1]}}, "given twice"),
        (["sarsa"], {"over": {"alpha": list(range(401))}}, "room for 400"),
        (["value_iteration"], {"episodes": 5}, "plays no episodes"),
    ],
)
def test_refusals_name_the_cause(entries, more, message):
    with pytest.raises(rlcore.InputError, match=message):
        plan(entries, **more)


def test_work_counts_what_each_step_takes():
    searches = [{"algorithm": "mcts", "params": {"simulations": n}} for n in (100, 1000)]
    dyna = {"algorithm": "dyna_q", "params": {"planning_steps": 9}}
    study = plan(["q_learning", "offline_q", dyna, *searches], steps=50)
    plain, offline, planning, short, long = map(study.work, range(5))
    assert (plain, offline, planning) == (50, study.arms[1].steps, 500)
    assert long == 10 * short > 1000 * plain


@pytest.mark.parametrize("budget", [{}, {"episodes": 3}])
def test_every_kind_of_algorithm_has_a_finite_work(budget):
    study = plan(["value_iteration", "exact_policy_gradient", "offline_q", "td_lambda"], **budget)
    assert all(0 < study.work(arm) < 10**9 for arm in range(4))
