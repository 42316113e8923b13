"""Going back, changing course and forking. tests/contract does so for every algorithm."""

import pytest
from numpy.testing import assert_equal

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs import timeline as timelines
from rlcore.runs.events import Steered, WorldChanged
from rlcore.runs.timeline import Timeline, until
from tests.running import begin, small, snapshot

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)
WORLD = rlcore.load({"preset": "courtyard", "legend": {"G": {"reward_std": 1}}, "max_steps": 30})


@pytest.fixture(autouse=True)
def many_checkpoints(monkeypatch):
    monkeypatch.setattr(timelines, "FIRST_GAP", 100)
    monkeypatch.setattr(timelines, "BYTES_PER_UPDATE", 10**9)
    monkeypatch.setattr(timelines, "MAX_CHECKPOINTS", 8)


def add(run, event):
    run.follow(run.spec.with_event(event))


def fork_of(timeline):
    step, episodes = timeline.present.steps, timeline.present.episodes
    fork = timeline.branch(until(timeline.spec, step), step, episodes)
    fork.seek(step)
    return fork


def fresh(spec, steps):
    how = {"seed": spec.seed, "steps": steps, "events": spec.events}
    return rlcore.train(spec.world, spec.algorithm, **how, **spec.params)


def test_a_fork_far_back_still_has_its_latest_episodes():
    timeline = Timeline(begin({"grid": ["SG"]}, "q_learning", steps=600_000))
    timeline.advance()
    timeline.seek(350_000)
    assert_equal(
        fork_of(timeline).head.history().to_dict(), fresh(timeline.spec, 350_000).history.to_dict()
    )


@every_algorithm
def test_a_change_keeps_what_was_learned(algorithm):
    run = begin(WORLD, algorithm, steps=100, **small(algorithm))
    run.advance(80)
    before = snapshot(run)
    add(run, WorldChanged(step=80, world=rlcore.load(WORLD, gamma=0.5)))
    # A planner that learns a policy solves for its values, in the world as it is.
    kept = "behavior" if run.algorithm.step == "sweep" and run.algorithm.is_stochastic else "values"
    if algorithm == "qmdp":  # it solves the new world, and keeps only its belief
        assert_equal(snapshot(run).layers, before.layers)
    else:
        assert_equal(getattr(snapshot(run), kept), getattr(before, kept))
    assert snapshot(run).grade.optimal_value == rlcore.solve(run.mdp.world).start_value
    assert [(m.step, m.label) for m in run.spec.moments(100)] == [(80, "gamma 0.5")]


def test_the_grade_follows_the_worlds_own_changes():
    early, late = (rlcore.train("shortcut_maze", "sarsa", steps=n) for n in (2999, 3000))
    assert (early.grade.optimal_value, late.grade.optimal_value) == pytest.approx(
        (0.95**15, 0.95**9)
    )
    assert [moment.step for moment in late.spec.moments(3000)] == [3000]


def test_an_agent_under_a_new_wall_starts_again():
    world = {"grid": ["S..G"], "moves": ["right"], "changes": [{"at_step": 1, "grid": [".#SG"]}]}
    result = rlcore.train(world, "mc_control", steps=2, alpha=1)
    assert (result.lengths.tolist(), result.truncated_episodes) == ([1, 1], 1)
    assert [move.cell for move in result.moves] == [(0, 0), (0, 2)]
    assert_equal(result.values[0], [0, float("nan"), 10, 0])


def test_it_learns_from_steered_moves():
    run = begin({"grid": ["S.G"]}, "q_learning", alpha=1)
    for step in range(2):
        add(run, Steered(step=step, action="right"))
        run.advance(1)
    assert snapshot(run).q[0, :2, 1].tolist() == [-1, 10]
    assert snapshot(run).explanation.choice == "steered"


def test_it_can_stop_once_optimal():
    result = rlcore.train("maze", "q_learning", seed=0, steps=10**6, stop_when_optimal=True)
    assert result.grade.optimal
    assert result.steps < 10**4
    assert result.grades[-2].policy_value != result.grade.optimal_value


@pytest.mark.parametrize(
    ("algorithm", "event", "message"),
    [
        ("sarsa", {"type": "set_params", "params": {"alpha": 7}}, "events.0.params.alpha"),
        ("sarsa", {"type": "set_params", "params": {"initial_q": 7}}, "fixed once"),
        ("sarsa", {"type": "set_world", "world": {"preset": "cliff"}}, "the size cannot change"),
        ("sarsa", {"type": "set_world", "world": {"grid": ["....."] * 5}}, "no start"),
        ("sarsa", {"type": "action", "action": "stay"}, "not among the moves"),
        ("value_iteration", {"type": "action", "action": "up"}, "no moves to steer"),
    ],
)
def test_what_cannot_happen_is_refused(algorithm, event, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.train("maze", algorithm, events=[event | {"step": 1}])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ([{"at_step": 1, "grid": ["S.."]}], "changes.0.grid: the size"),
        ([{"at_step": 1, "grid": ["S?"]}], "changes.0.grid.0: the symbol"),
        ([{"at_step": 2, "grid": ["SG"]}] * 2, "changes.1.at_step"),
    ],
)
def test_bad_changes_are_refused(changes, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.load({"grid": ["SG"], "changes": changes})


def test_an_events_parameters_are_stored_parsed():
    event = {"type": "set_params", "step": 1, "params": {"planning_steps": "7"}}
    result = rlcore.train("maze", "dyna_q", steps=2, events=[event])
    assert (result.spec.events[0].params, result.explanation.count) == ({"planning_steps": 7}, 8)
