"""Every algorithm with every feature of a world, in the library."""

import numpy as np
import pytest

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs import timeline as timelines
from rlcore.runs.snapshot import Snapshot
from rlcore.runs.timeline import Timeline, until
from tests.contract.pairing import (
    COVERING,
    EDITED,
    ONE_A_FAMILY,
    PAST,
    STEPS,
    WORLDS,
    Pairing,
    plain,
    studies,
)
from tests.contract.worlds import COMBINED, SINGLE, features, required
from tests.running import snapshot

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


@pytest.fixture(autouse=True)
def many_checkpoints(monkeypatch):
    monkeypatch.setattr(timelines, "FIRST_GAP", 8)
    monkeypatch.setattr(timelines, "BYTES_PER_UPDATE", 10**9)


@pytest.mark.parametrize("worlds", [SINGLE, COMBINED], ids=["single", "combined"])
def test_no_feature_is_without_a_world(worlds):
    assert required() - set().union(*map(features, worlds.values())) == set()


def test_the_covering_design_runs_every_algorithm_and_every_world():
    assert {pairing.algorithm for pairing in COVERING} == set(ALGORITHMS)
    assert {pairing.feature for pairing in ONE_A_FAMILY} == set(COMBINED)


def assert_is_sound(result):
    stands, tables, grade = np.isfinite(result.visits), result.tables(), result.grade
    assert (result.steps, stands.any()) == (STEPS, True)
    # A planner knows which values are infinite, as they can be at γ = 1.
    knows = result.algorithm.step == "sweep" or result.algorithm.reads_model
    is_bounded = not knows or np.isfinite(result.judge.truth.values[stands]).all()
    for name, table in (tables.pop("layers") | tables).items():
        if table is not None and (is_bounded or name not in ("values", "q")):
            assert np.isfinite(table[stands]).all(), name
    for table in (result.policy, result.behavior):
        assert np.allclose(table[stands].sum(axis=1), 1, atol=1e-5)
    assert grade.optimal or not grade.policy_value > grade.optimal_value
    assert plain(result.to_dict())["steps"] == STEPS


@every_algorithm
def test_it_works_in_every_world_or_is_refused_beforehand(algorithm):
    for pairing in (Pairing(algorithm, feature) for feature in WORLDS):
        try:
            if reason := pairing.reason_to_refuse:
                assert reason in str(pairing.refusal).lower()
            else:
                assert_is_sound(pairing.train())
        except Exception as error:
            error.add_note(str(pairing))
            raise


def assert_is_fresh(run, pairing, events):
    expected = pairing.train(run.steps, events)
    assert plain(snapshot(run).to_dict()) == plain(Snapshot.to_dict(expected))
    assert snapshot(run).moves == expected.moves
    return expected


@pytest.mark.parametrize("pairing", COVERING, ids=str)
def test_a_seek_a_fork_and_a_longer_budget_each_give_a_fresh_run(pairing):
    timeline = Timeline(pairing.begin())
    timeline.advance()
    for step in (EDITED + 1, 0, EDITED, PAST):
        timeline.seek(step)
        assert_is_fresh(timeline.present, pairing, pairing.events)

    fork = timeline.branch(until(timeline.spec, PAST), PAST, timeline.present.episodes)
    timeline.follow(timeline.spec.model_copy(update={"steps": STEPS + 9}))
    for line, steps, events in ((fork, 0, pairing.events[:1]), (timeline, 9, pairing.events)):
        line.advance()
        assert line.present.steps == STEPS + steps
        expected = assert_is_fresh(line.present, pairing, events)
        assert plain(line.head.history().to_dict()) == plain(expected.history.to_dict())


def test_a_study_has_the_same_runs():
    for pairings in studies(COVERING):
        entries = [pairing.entry | {"world": pairing.world} for pairing in pairings]
        study = rlcore.compare("cliff", entries, seeds=1, steps=STEPS)
        for pairing, summary in zip(pairings, plain(study.to_dict())["runs"], strict=True):
            pairing.assert_is_seed(summary)
