import pytest

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.advice import is_near_best
from rlcore.runs.snapshot import Snapshot
from tests.running import begin, snapshot

CONTROL = [
    algorithm.id
    for algorithm in ALGORITHMS.values()
    if algorithm.step != "sweep" and "policy" not in algorithm.params.model_fields
]
DEEP = [id for id in CONTROL if ALGORITHMS[id].is_deep]
TO_ZERO = {"kind": "exponential", "start": 0.1, "end": 0, "over": 5000, "per": "step"}


def ends_well(world, algorithm, **given):
    result = rlcore.train(world, algorithm, seed=0, **given)
    return is_near_best(result.mdp, result.grade) and result.advice is None


def advice(world, algorithm, **given):
    return rlcore.train(world, algorithm, seed=0, **given).advice


@pytest.mark.parametrize("algorithm", [id for id in CONTROL if id not in DEEP])
@pytest.mark.parametrize("world", ["courtyard", "jumps", rlcore.generate("wilson", 9, seed=7)])
def test_defaults_learn_what_an_untrained_policy_fails(world, algorithm):
    assert not is_near_best(rlcore.solve(world).mdp, rlcore.grade(world, policy="uniform"))
    assert ends_well(world, algorithm)


@pytest.mark.parametrize("algorithm", [id for id in DEEP if id != "muzero"])  # it is far slower
def test_deep_defaults_find_the_way_along_the_cliff(algorithm):
    assert rlcore.train("cliff", algorithm, seed=0, stop_when_optimal=True).grade.optimal


def test_deep_defaults_follow_what_is_given():
    def resolved(algorithm, **given):
        return rlcore.train("cliff", algorithm, steps=1, **given).spec.params

    assert rlcore.train("casino", "rainbow", steps=1).spec.params["v_max"] > 3  # its noise
    assert resolved("reinforce", weight="one")["entropy_bonus"] == 0
    assert resolved("dqn")["exploring_starts"]
    assert not resolved("dqn", epsilon=0.1)["exploring_starts"]
    assert resolved("dqn", distributional=True)["train_every"] == resolved("rainbow")["train_every"]


@pytest.mark.parametrize(
    ("algorithm", "given", "words"),
    [
        ("reinforce", {"weight": "one"}, "only imitates itself"),
        ("a2c", {"learning_rate": 0.1}, "Try a learning rate of"),
        ("rainbow", {"v_min": 0}, "beyond those that it can tell apart"),
        ("rainbow", {}, "It has had 50 steps"),
    ],
)
def test_advice_for_deep_methods(algorithm, given, words):
    assert words in advice("maze", algorithm, steps=50, **given)


def test_advice_for_values_that_have_run_away():
    run = begin("maze", "dqn")
    capture = run.capture()
    capture.tables.values[:] = 100
    assert "run away" in Snapshot(run.spec, capture, snapshot(run).judge).advice


@pytest.mark.parametrize("algorithm", ["mc_prediction", "td_prediction", "td_lambda"])
def test_prediction_removes_most_of_the_error(algorithm):
    untrained = rlcore.train("courtyard", algorithm, seed=0, steps=1).grade.value_error
    assert rlcore.train("courtyard", algorithm, seed=0).grade.value_error < untrained / 10


@pytest.mark.parametrize("algorithm", CONTROL)
def test_defaults_ignore_the_budget_and_where_the_goal_is(algorithm):
    near, far = (
        rlcore.train({"grid": [row], "slip": 0.1}, algorithm, steps=steps).spec.params
        for row, steps in (("SG....H", 1), ("S.H...G", 50))
    )
    assert near == far


@pytest.mark.parametrize("world", ["cliff", "windy", "dyna_maze"])
def test_the_textbook_s_worlds_begin_as_in_the_textbook(world):
    params = rlcore.train(world, "sarsa", steps=1).spec.params
    assert (params["initial_q"], params["exploring_starts"]) == (0, False)


@pytest.mark.parametrize("given", [{"epsilon": 0.1}, {"exploration": "ucb"}])
def test_choosing_how_to_explore_turns_off_the_other_ways(given):
    def aids(**params):
        resolved = rlcore.train("jumps", "mc_control", steps=1, **params).spec.params
        return resolved["initial_q"], resolved["exploring_starts"]

    assert aids() == (100, True)
    assert aids(**given) == (0, False)
    assert aids(**given, initial_q=3, exploring_starts=True) == (3, True)


def test_recency_weighs_later_returns_more():
    thrice = {"grid": ["S"], "moves": ["stay"], "step_reward": 1, "gamma": 1, "max_steps": 3}
    result = rlcore.train(thrice, "mc_control", episodes=1, visit="every", recency=2)
    assert result.values[0, 0] == pytest.approx((1 * 1 + 2 * 2 + 3 * 3) / 6)


def test_a_short_run_is_told_the_usual_budget():
    usual = rlcore.train("dyna_maze", "q_learning", seed=0).steps
    assert f"about {usual:,}" in advice("dyna_maze", "q_learning", episodes=2)


def test_advice_for_an_epsilon_that_never_fades_works():
    assert "let ε fall to 0" in advice("cliff", "sarsa", epsilon=0.1)
    assert ends_well("cliff", "sarsa", epsilon=TO_ZERO, exploring_starts=True)


def test_advice_for_stale_data_works():
    assert "world as it is" in advice("blocking_maze", "offline_q")
    assert ends_well(rlcore.solve("blocking_maze").mdp.world.at(1000), "offline_q")


def test_advice_for_endless_episodes_works():
    assert "max_steps to 200" in advice("cliff_terminal", "mc_control")
    assert ends_well({"preset": "cliff_terminal", "max_steps": 200}, "mc_control", recency=20)


def test_advice_for_tables_that_disagree_works():
    assert "0.01, and give it 3,000,000" in advice("cliff_terminal", "double_q_learning", alpha=1)
    assert ends_well("cliff_terminal", "double_q_learning", alpha=0.01, steps=3_000_000)


def test_settling_for_a_pit_is_pointed_out_even_when_it_costs_little():
    world = {"grid": ["HS....G"], "legend": {"H": {"reward": 5.8}}, "gamma": 1}
    result = rlcore.train(world, "q_learning", seed=0, epsilon=0, initial_q=-100)
    assert is_near_best(result.mdp, result.grade)
    assert "seldom reaches the goal" in result.advice


@pytest.mark.parametrize(
    ("world", "algorithm", "n"), [("maze", "dqn", 1), ("vault", "dqn", 4), ("vault", "rainbow", 3)]
)
def test_dqn_looks_further_ahead_in_a_large_world(world, algorithm, n):
    assert begin(world, algorithm).spec.params["n"] == n


def test_the_advice_names_a_limit_that_cuts_every_episode_before_the_goal():
    result = rlcore.train({"grid": ["S....G"], "max_steps": 2}, "q_learning", seed=0, steps=500)
    assert "takes 5 moves, and this world cuts each episode after 2" in result.advice
