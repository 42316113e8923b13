"""`gridlab train`."""

import re

import pytest

import rlcore
from tests.api.client import strict_json


def test_settings_reach_the_world_and_the_algorithm(gridlab):
    schedule = {"kind": "linear", "start": 1, "end": 0, "over": 5}
    options = [f"--set=epsilon.{name}={value}" for name, value in schedule.items()]
    line = "train cliff sarsa --episodes 7 --json --set alpha=0.25 --set world.slip=0.1"
    result = strict_json(gridlab(line, *options).out)
    spec = result["spec"]
    assert (spec["params"]["alpha"], spec["world"]["slip"]) == (0.25, 0.1)
    assert schedule.items() <= spec["params"]["epsilon"].items()
    assert len(result["returns"]) == 7


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("hidden=32,16", [32, 16]),
        ("hidden=[32,16]", [32, 16]),
        ("hidden=32", [32]),
        ("double=true", True),
        ("double=True", True),
        ("double=false", False),
        ("fade_steps=null", None),
        ("fade_steps=None", None),
    ],
)
def test_lists_booleans_and_null(gridlab, setting, value):
    spec = strict_json(gridlab("train maze dqn --steps 1 --json --set", setting).out)["spec"]
    assert spec["params"][setting.partition("=")[0]] == value


def test_the_report_has_the_methods_own_numbers(gridlab):
    text = gridlab("train maze ppo --seed 0 --steps 64 --set rollout_steps=32").out
    result = rlcore.train("maze", "ppo", seed=0, steps=64, rollout_steps=32)
    assert re.search(rf"KL divergence +{result.metrics['kl']:.6g}", text)
    last = result.grades[-1]
    assert f"{last.predicted_value:.6g} (true: {last.true_value:.6g})" in text


@pytest.mark.parametrize("form", ["", "--json"])
def test_a_blow_up_is_one_message(gridlab, form):
    outcome = gridlab(f"train cliff dqn --seed 0 --set learning_rate=1e6 {form}")
    assert (outcome.code, outcome.out) == (1, "")
    assert re.fullmatch(r"Error: .*learning rate.*\n", outcome.err)


def test_the_report_grades_the_policy(gridlab):
    text = gridlab("train cliff q_learning --seed 0 --episodes 500 --set alpha=0.5").out
    assert "500 episodes, seed 0" in text
    assert "-13 (optimal)" in text


def test_wrong_arrows_are_marked(gridlab):
    board, facts = gridlab("train cliff sarsa --seed 0 --episodes 20").out.split("Trained for")
    assert board.count("!") == int(re.search(r"\(!\) +(\d+) of", facts)[1]) > 0


def test_a_planner_says_whether_it_converged(gridlab):
    assert "sweeps, converged" in gridlab("train cliff value_iteration").out
    assert "2 sweeps, not converged" in gridlab("train cliff value_iteration --steps 2").out
