"""Estimates, intervals and verdicts. How often they are right is in benchmarks/calibration.py."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import rlcore
from rlcore.experiments.plan import StudyWish, make_plan
from rlcore.experiments.results import NEVER, SUMMARY, Results, failed_summary
from rlcore.experiments.statistics import bootstrap, share_interval
from rlcore.experiments.study import Study

BOOK = {"alpha": 0.5, "epsilon": 0.1}


@given(st.lists(st.integers(-50, 50), min_size=1, max_size=30))
def test_the_centres_are_the_usual_ones(samples):
    usual = {"mean": np.mean(samples), "median": np.median(samples)}
    for centre, value in (usual | {"iqm": stats.trim_mean(samples, 0.25)}).items():
        drawn = bootstrap(np.array([samples], float), centre)
        assert drawn.value[0] == pytest.approx(value)
        assert min(samples) <= drawn.resampled.min() <= drawn.resampled.max() <= max(samples)


def test_intervals_agree_with_scipy():
    samples = np.random.default_rng(1).exponential(size=200)
    for centre, function in (("mean", np.mean), ("iqm", lambda x: stats.trim_mean(x, 0.25))):
        theirs = stats.bootstrap([samples], function, n_resamples=2000, method="percentile", rng=0)
        ours = np.ravel(bootstrap(samples[None], centre).interval())
        assert ours == pytest.approx(theirs.confidence_interval, abs=0.02)
    wilson = stats.binomtest(3, 20).proportion_ci(method="wilson")
    assert np.ravel(share_interval(np.array([0.15]), 20)) == pytest.approx(wilson)


def table_of(*arms, seeds=None, statistic="mean"):
    """From each arm's final values: NaN for a policy that never ends, None for a failure."""
    entries = [{"algorithm": "sarsa", "label": label} for label in "ABC"[: len(arms)]]
    wish = StudyWish.parse({"entries": entries, "seeds": seeds or len(arms[0]), "episodes": 1})
    study = Study(make_plan(rlcore.load("cliff"), wish))
    for arm, values in enumerate(arms):
        summaries = [
            failed_summary()
            if value is None
            else (False, False, 9, 1, NEVER, NEVER, value, 0, 1, 1, 9)
            for value in values
        ]
        study.add(arm, Results(np.array(summaries, SUMMARY), ("boom",) * values.count(None)))
    return study.table(statistic)


def test_verdicts():
    noise, other = (np.random.default_rng(seed).normal(size=30) for seed in (0, 1))
    other += noise.mean() - other.mean()
    verdicts = {
        "The difference is within noise.": (noise, other + 0.1),
        "B is ahead, by more than noise.": (noise, other + 1),
        "C is best, but within noise of A.": (noise, noise - 2, other + 0.1),
        "All differences from the best are within noise.": (noise, noise, noise),
        "Too few seeds to tell a difference from noise: that takes 6.": (noise[:5], noise[:5] + 9),
    }
    for verdict, arms in verdicts.items():
        assert table_of(*(each.tolist() for each in arms)).verdicts["policy_value"] == verdict


@pytest.mark.parametrize("lost", [math.nan, None])
def test_a_seed_that_never_ends_or_fails_ranks_last(lost):
    # Dropping them would put A ahead.
    table = table_of([-1.0] * 4 + [lost] * 16, [-5.0] * 19 + [-25.0])
    first, second = (row.policy_value for row in table.rows)
    assert table.statistics["policy_value"] == "median"
    assert math.isnan(first.value)
    assert (first.standing, second.standing, second.value) == ("worse", "best", -5)
    assert (table.rows[0].never_ends, table.rows[0].failed) == (
        (0, 16) if lost is None else (16, 0)
    )
    assert "16 of 40 runs" in table.notes[0]


def test_the_interquartile_mean_bears_a_few_that_never_end():
    table = table_of([math.nan, 1, 2, 3, 4, 5, 6, 70], statistic="iqm")
    assert (table.statistics["policy_value"], table.rows[0].policy_value.value) == ("iqm", 3.5)


def test_unfinished_seeds_are_counted():
    table = table_of([1.0] * 3, [], seeds=10)
    assert [(row.finished, row.unfinished) for row in table.rows] == [(3, 7), (0, 10)]
    assert table.notes[0].startswith("17 of 20 runs did not finish")
    assert not table.verdicts


def test_the_cliff_comes_out_as_in_the_book():
    entries = [{"algorithm": each, "params": BOOK} for each in ("sarsa", "q_learning")]
    study = rlcore.compare("cliff", [*entries, "value_iteration"], seeds=40, episodes=500)
    table, sarsa, q_learning = study.table(), study.curve(0), study.curve(1)
    assert sarsa.low[-20:].mean() > q_learning.high[-20:].mean()
    assert table.verdicts["regret"] == "SARSA is ahead, by more than noise."
    assert [row.reached.value for row in table.rows] == [0, 1, 1]
    assert study.curve(1, "reached").value[[0, -1]].tolist() == [0, 1]
    planner = table.rows[2]
    assert (planner.regret.standing, planner.steps_to_optimal.standing) == (None, None)
    assert (len(study.curve(2).x), study.curve(2, "reached", "step").value[-1]) == (0, 1)


def test_values_and_regret_are_ranked_only_within_a_world():
    table = rlcore.sweep("cliff", "sarsa", {"gamma": [0.5, 1]}, seeds=6, episodes=100).table()
    assert {"policy_value", "regret"}.isdisjoint(table.verdicts)
    assert table.verdicts["mean_return"] == "SARSA (γ = 1) is ahead, by more than noise."
    both = ["sarsa", "q_learning"]
    study = rlcore.sweep("cliff", both, {"gamma": [0.99, 1]}, seeds=8, episodes=500, **BOOK)
    assert study.table().verdicts["regret"] == "SARSA is ahead by more than noise in 2 of 2 worlds."


def test_a_planner_that_ends_before_the_world_changes_is_not_ranked_against_learners():
    world = {"grid": ["S...G"], "gamma": 1, "changes": [{"at_step": 200, "grid": ["S.G.."]}]}
    table = rlcore.compare(world, ["q_learning", "value_iteration"], seeds=8, episodes=200).table()
    assert [row.policy_value.standing for row in table.rows] == [None, None]
    assert any("earlier one" in note for note in table.notes)


def test_nobody_is_best_by_a_tie_or_on_too_few_seeds():
    tied = table_of([1.0] * 6, [0.0] * 6, [1.0] * 6)
    assert tied.verdicts["policy_value"] == "A and C lead, within noise of each other."
    assert "best" not in [row.policy_value.standing for row in tied.rows]
    assert [row.policy_value.standing for row in table_of([1.0], [0.0]).rows] == [None, None]
