import math

import pytest

import rlcore


def corridor(length):
    """A corridor wound up into rows of 100 cells."""
    rows = length // 100
    grid = ["." * 100] * rows
    grid[0], grid[-1] = "S" + "." * 99, "G" + "." * 99
    gaps = {(row, 0 if row % 2 else 99) for row in range(rows)}
    fences = [[r, c, "down"] for r in range(rows) for c in range(100) if (r, c) not in gaps]
    return {"grid": grid, "fences": fences}


TRAP = {"grid": ["SG", "w#"], "legend": {"w": {"wind": ["down", 2]}}}
PAYING = {"grid": ["S.r.G"], "legend": {"r": {"reward": 2}}}


@pytest.mark.parametrize(
    ("world", "code", "cell"),
    [
        ({"grid": ["..G"]}, "no_start", None),
        ({"grid": ["S.."]}, "no_way_to_goal", None),
        ({"grid": ["S#G"], "gamma": 1}, "no_way_to_goal", (0, 0)),
        ({"grid": ["S.G"], "fences": [[0, 1, "right"]]}, "no_way_to_goal", (0, 2)),
        (PAYING | {"gamma": 1}, "paying_loop", (0, 2)),
        (PAYING | {"gamma": 0.99}, "paying_loop", (0, 2)),
        ({"grid": ["HS" + "." * 30 + "G"], "gamma": 1}, "pit_beats_goal", (0, 0)),
        ({"preset": "bridge", "slip": 0.6}, "rarely_arrives", (0, 1)),
        (corridor(3000), "discount_hides_goal", (29, 0)),
        (TRAP | {"moves": ["right"], "slip": 0.5, "gamma": 1}, "never_ends", (1, 0)),
    ],
)
def test_finding(world, code, cell):
    (finding,) = rlcore.solve(world).diagnostics
    assert finding.code == code
    assert cell in finding.cells if cell else not finding.cells


@pytest.mark.parametrize("preset", rlcore.PRESETS)
def test_presets_give_no_false_alarm(preset):
    assert rlcore.solve(preset).diagnostics == []


@pytest.mark.parametrize("world", [{"grid": ["S#G"]}, PAYING])
def test_no_finite_value_is_null_rather_than_huge(world):
    assert math.isnan(rlcore.solve(world | {"gamma": 1}).start_value)


def test_free_steps_do_not_make_the_optimal_policy_circle():
    solution = rlcore.solve({"grid": ["S..G"], "step_reward": 0, "gamma": 1})
    assert (solution.path_steps, solution.success_rate, solution.expected_steps) == (3, 1, 3)


def test_undiscounted_long_paths_stay_distinct():
    assert rlcore.solve(corridor(3000) | {"gamma": 1}).path_steps == 2999
