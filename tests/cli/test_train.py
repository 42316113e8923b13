"""`gridlab train`."""

import re

import pytest

import rlcore
from gridlab.encoding import to_json
from rlcore.agents.registry import ALGORITHMS
from tests.api.client import strict_json


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_json_is_the_librarys_result(gridlab, algorithm):
    outcome = gridlab(f"train frozen_lake {algorithm} --seed 3 --steps 500 --json")
    result = rlcore.train("frozen_lake", algorithm, seed=3, steps=500)
    assert (outcome.code, outcome.err) == (0, "")
    assert strict_json(outcome.out) == strict_json(to_json(result.to_dict()))


def test_settings_reach_the_world_and_the_algorithm(gridlab):
    schedule = {"kind": "linear", "start": 1, "end": 0, "over": 5}
    options = [f"--set=epsilon.{name}={value}" for name, value in schedule.items()]
    line = "train cliff sarsa --episodes 7 --json --set alpha=0.25 --set world.slip=0.1"
    result = strict_json(gridlab(line, *options).out)
    spec = result["spec"]
    assert (spec["params"]["alpha"], spec["world"]["slip"]) == (0.25, 0.1)
    assert schedule.items() <= spec["params"]["epsilon"].items()
    assert len(result["returns"]) == 7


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
