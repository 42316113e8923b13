"""Worked cases from books and courses: to 1e-6, and to the digits that were printed."""

import json
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlcore

CASES = json.loads(Path(__file__).with_name("textbook.json").read_text())
SETTLED = [case for case in CASES if "sweeps" not in case]


def by_source(cases):
    return pytest.mark.parametrize("case", cases, ids=[case["source"] for case in cases])


def check(values, case):
    assert_allclose(values, np.array(case["values"], float), rtol=0, atol=1e-6)
    if "published" in case:
        tolerance = case["published_tolerance"] + 1e-9
        assert_allclose(values, np.array(case["published"], float), rtol=0, atol=tolerance)


@by_source(SETTLED)
def test_solver(case):
    solution = rlcore.solve(case["world"], case["policy"])
    check(solution.values, case)
    assert solution.start_value == pytest.approx(case["start_value"], abs=1e-6)


@by_source([case for case in CASES if "preset" in case])
def test_preset_is_the_published_world(case):
    check(rlcore.solve(case["preset"], case["policy"]).values, case)


@by_source([case for case in SETTLED if case["policy"] == "optimal"])
@pytest.mark.parametrize("algorithm", ["value_iteration", "policy_iteration"])
@pytest.mark.parametrize("in_place", [False, True])
def test_planners(case, algorithm, in_place):
    result = rlcore.train(case["world"], algorithm, in_place=in_place)
    check(result.values, case)
    assert result.metrics["converged"]
    assert result.grade.optimal


@by_source([case for case in CASES if case["policy"] == "uniform"])
def test_policy_evaluation(case):
    check(rlcore.train(case["world"], "policy_evaluation", steps=case.get("sweeps")).values, case)
