"""Over the whole registry: what is shown of a step is what was done in it."""

import copy
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlcore
from rlcore.agents.registry import ALGORITHMS
from tests.running import begin, small, snapshot

WORLD = {"preset": "courtyard", "legend": {"G": {"reward_std": 1}}, "max_steps": 12}
PLANNERS = [id for id, algorithm in ALGORITHMS.items() if algorithm.step == "sweep"]
DEEP = [id for id, algorithm in ALGORITHMS.items() if algorithm.is_deep]
LEARNERS = [(id, {}) for id in ALGORITHMS if id not in [*PLANNERS, *DEEP, "mcts"]] + [
    ("n_step_sarsa", {"exploration": "count_bonus"}),
    ("expected_sarsa", {"exploration": "thompson"}),
    ("mc_control", {"exploration": "count_bonus", "visit": "every", "exploring_starts": True}),
    ("td_prediction", {"n": 4}),
    ("mc_prediction", {"policy": "epsilon_optimal", "behavior_policy": "uniform"}),
    ("mc_prediction", {"policy": "optimal", "behavior_policy": "uniform", "sampling": "ordinary"}),
]


def tables_of(shot):
    return copy.deepcopy({"values": shot.values, "q": shot.q, **shot.layers})


def index(entry):
    moves = ["up", "right", "down", "left"]
    return (*entry.cell, *([moves.index(entry.action)] if entry.action else []))


@pytest.mark.parametrize(("algorithm", "params"), [each for each in LEARNERS if each[0] != "qmdp"])
def test_each_record_recomputes_to_the_tables_new_value(algorithm, params):
    run = begin(WORLD, algorithm, **params)
    run.advance(300)
    count = 0
    for _ in range(80):
        tables = tables_of(snapshot(run))
        run.advance(1)
        shot = snapshot(run)
        for update in shot.explanation.updates:
            terms, table = {term.id: term.value for term in update.terms}, tables[update.table]
            assert set(terms) == set(update.formula.split()) - set("()+-*")
            assert terms["old"] == table[index(update.entry)]
            table[index(update.entry)] = eval(update.formula, terms)
            assert table[index(update.entry)] == pytest.approx(update.result, rel=1e-12)
            table[index(update.entry)], count = update.result, count + 1
        changed = ["q_a", "q_b"] if "q_a" in tables else ["values" if shot.q is None else "q"]
        for name in changed:
            assert_allclose(tables[name], tables_of(shot)[name], rtol=1e-12)
    assert count > 5


@pytest.mark.parametrize("algorithm", ["q_learning", "sarsa", "td_lambda", "n_step_sarsa"])
def test_terms_come_from_the_cells_that_they_name(algorithm):
    run = begin("courtyard", algorithm)
    run.advance(500)
    for _ in range(100):
        before = snapshot(run)
        run.advance(1)
        for update in snapshot(run).explanation.updates[:1]:
            for term in (term for term in update.terms if term.entry):
                assert term.value == np.max(getattr(before, update.table)[index(term.entry)])


@pytest.mark.parametrize(
    ("algorithm", "params"), LEARNERS + [(id, small(id)) for id in [*DEEP, "mcts"]]
)
@pytest.mark.parametrize("budget", [{"steps": 333}, {"episodes": 20}])
def test_the_record_is_the_same_however_it_was_reached(algorithm, params, budget):
    whole, sliced = (begin(WORLD, algorithm, steps=400, **params) for _ in range(2))
    whole.advance(**budget)
    for _ in range(whole.steps):
        sliced.advance(1)
    assert snapshot(whole).explanation == snapshot(sliced).explanation


def test_a_move_is_called_greedy_only_if_it_was():
    run, seen = begin("courtyard", "q_learning", epsilon=0.5), set()
    for _ in range(400):
        q = snapshot(run).q
        run.advance(1)
        move, shown = snapshot(run).moves[-1], snapshot(run).explanation
        row = q[move.cell]
        is_best, ties = (
            row[run.mdp.world.moves.index(move.action)] == row.max(),
            (row == row.max()).sum(),
        )
        assert shown.choice == ("exploring" if not is_best else "tied" if ties > 1 else "greedy")
        assert shown.chance == pytest.approx(0.125 + is_best * 0.5 / ties)
        seen.add(shown.choice)
    assert len(seen) == 3


def test_of_many_updates_the_first_and_the_latest_are_kept():
    shown = rlcore.train("maze", "dyna_q", seed=0, steps=9, planning_steps=200).explanation
    assert (shown.count, len(shown.updates)) == (201, 64)
    assert [update.planned for update in shown.updates] == [False] + [True] * 63


@pytest.mark.parametrize("algorithm", PLANNERS)
@pytest.mark.parametrize("in_place", [False, True])
def test_a_backup_recomputes_to_the_cells_new_value(algorithm, in_place):
    wanted = {"in_place": in_place, "evaluation_sweeps": 2}
    known = wanted.keys() & ALGORITHMS[algorithm].params.model_fields
    run = begin("courtyard", algorithm, **{name: wanted[name] for name in known})
    assert snapshot(run).backup((0, 0)) is None
    for _ in range(7):
        before = snapshot(run).values
        run.advance(1)
        shot = snapshot(run)
        for cell in map(tuple, run.mdp.cells(run.mdp.acts).tolist()):
            backup = shot.backup(cell)
            q = [
                sum(b.chance * (b.reward + 0.95 * b.value) for b in a.branches)
                for a in backup.actions
            ]
            mean = np.dot(q, [action.share for action in backup.actions])
            assert backup.old == pytest.approx(before[cell], abs=1e-12)
            assert backup.result == shot.values[cell]
            assert mean == pytest.approx(max(q) if backup.combine == "improve" else backup.result)


def test_the_last_episode_has_its_returns_and_its_chance():
    world = {"grid": ["S.G", "S.."], "slip": 0.2, "gamma": 0.9}
    result = rlcore.train(world, "td_prediction", seed=1, episodes=3)
    episode, rewards = result.last_episode, [s.move.reward for s in result.last_episode.steps]
    assert (episode.number, episode.length, sum(rewards)) == (
        3,
        result.lengths[2],
        result.returns[2],
    )
    for t, step in enumerate(episode.steps):
        assert step.discounted_return == pytest.approx(np.polyval(rewards[t:][::-1], 0.9))
        assert step.policy_chance == 0.25
        assert round(step.world_chance, 9) in (0.1, 0.2, 0.8, 0.9)
    factors = [step.policy_chance * step.world_chance for step in episode.steps]
    assert episode.chance == pytest.approx(0.5 * math.prod(factors))


def test_of_a_long_episode_the_end_is_listed():
    result = rlcore.train({"grid": ["S."], "max_steps": 1500}, "sarsa", seed=0, steps=2000)
    steps = result.last_episode.steps
    assert (result.last_episode.length, steps[0].move.step, steps[-1].move.step) == (
        1500,
        501,
        1500,
    )
    assert rlcore.train("cliff", "sarsa", steps=3).last_episode is None
