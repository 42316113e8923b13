"""Deep methods as whole runs, with the exact solver as judge."""

import itertools
import math

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_equal

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.events import Steered
from tests.running import begin, small, snapshot

DEEP = [id for id, algorithm in ALGORITHMS.items() if algorithm.is_deep]
WEIGHTS = ["whole_return", "return", "baseline", "q", "advantage", "td_error", "one"]
VARIANTS = [(id, {}) for id in DEEP] + [("sac", {"continuous": True, "target": "polyak"})]
SWITCHES = {"double": True, "dueling": True, "prioritized": True, "n": 3}
SWITCHES |= {"distributional": True, "noisy": True}


def train(world, algorithm, steps, **params):
    return rlcore.train(world, algorithm, seed=0, steps=steps, **small(algorithm) | params)


def hurried(algorithm, updates):
    """Settings for a number of updates, each on few moves, that fade by the end."""
    pace = {name: 8 for name in small(algorithm) if name in ("rollout_steps", "train_every")}
    if "target_every" in ALGORITHMS[algorithm].params.model_fields:
        pace["target_every"] = 2
    return pace | {"steps": 8 * updates, "fade_steps": 8 * updates, "learning_rate": 0.003}


@pytest.mark.parametrize(
    "algorithm", ["dqn", "rainbow", "actor_critic", "a2c", "trpo", "ppo", "sac"]
)
def test_a_time_limit_is_not_an_end(algorithm):
    loop = {"grid": ["S"], "moves": ["stay"], "step_reward": 1, "gamma": 0.9, "max_steps": 1}
    result = train(loop, algorithm, **hurried(algorithm, 300))
    assert result.values[0, 0] == pytest.approx(10, abs=0.6)


@pytest.mark.parametrize(("algorithm", "params"), VARIANTS)
def test_a_goal_on_the_last_allowed_step_is_an_end(algorithm, params):
    line = {"grid": ["SG"], "moves": ["right"], "max_steps": 1}
    result = train(line, algorithm, 100, **params)
    assert (result.explanation.sample.next, result.truncated_episodes) == (None, 0)
    terms = {t.id: t.value for line in result.explanation.sample.lines for t in line.terms}
    assert terms.get("discount", 0) == 0


def test_it_gives_up_on_an_episode_as_a_time_limit_would():
    result = train({"grid": ["S#G"], "max_steps": 1000}, "reinforce", 100, patience=40)
    assert (result.lengths.tolist(), result.truncated_episodes) == ([40, 40], 2)
    assert [move.step for move in result.moves if move.truncated] == [80]
    assert [row["step"] for row in result.updates] == [80]


def test_sacs_values_stay_below_what_the_world_can_pay():
    endless = {"grid": ["S."], "step_reward": 0, "gamma": 1}
    assert train(endless, "sac", temperature=5, **hurried("sac", 100)).values.max() < 0.5


def test_ties_are_drawn_evenly():
    run = begin({"grid": ["S"]}, "dqn", steps=4000, epsilon=0, learning_starts=5000)
    run.advance()
    assert_allclose(run.capture().tried[0], 1000, atol=100)


def test_any_mix_of_switches_runs_and_each_one_matters():
    tables = set()
    for chosen in itertools.product([False, True], repeat=len(SWITCHES)):
        params = dict(itertools.compress(SWITCHES.items(), chosen))
        q = train("maze", "dqn", 420, learning_rate=0.01, target_every=2, **params).capture.tables.q
        assert np.isfinite(q).all()
        tables.add(q.tobytes())
    assert len(tables) == 64


@pytest.mark.parametrize(
    ("algorithm", "switches"),
    [("double_dqn", {"double": True}), ("dueling_dqn", {"dueling": True}), ("rainbow", SWITCHES)],
)
def test_the_variants_are_settings_of_dqn(algorithm, switches):
    variant = train("maze", algorithm, 500)
    assert switches.items() <= variant.spec.params.items()
    assert_equal(train("maze", "dqn", 500, **variant.spec.params).q, variant.q)


def test_equal_errors_get_equal_priorities_whatever_their_weights():
    run = begin({"grid": ["SG"], "moves": ["right"]}, "dqn", prioritized=True, learning_starts=999)
    run.advance(4)
    learner, slots = run._learner, np.arange(4)
    learner.priorities.admit(4)
    learner.priorities.update(slots, np.array([1.0, 2, 3, 4]))
    assert len(set(learner.update().numbers["weight"])) == 4
    assert_allclose(learner.priorities.chances(slots), 0.25)


def test_c51_learns_both_outcomes_of_a_gamble():
    gamble = {"grid": ["HSG"], "moves": ["left", "right"], "slip": 0.25, "slip_to": "others"}
    settings = hurried("dqn", 250) | {"batch_size": 256, "buffer_size": 2000}
    result = train(gamble, "dqn", distributional=True, v_min=-10, v_max=10, atoms=5, **settings)
    assert_allclose(result.distribution((0, 1)).chances[1], [0.25, 0, 0, 0, 0.75], atol=0.06)
    assert result.layers["coverage"][0, 1].sum() == 2000


def test_ppo_with_one_whole_batch_is_a2c():
    a2c = train("courtyard", "a2c", 210, learning_rate=0.01)
    ppo = train("courtyard", "ppo", 210, **a2c.spec.params, epochs=1, batch_size=70)
    assert np.nanmax(a2c.behavior) > 0.26
    assert_allclose(ppo.behavior, a2c.behavior, atol=1e-4)


def test_trpo_keeps_to_its_trust_region():
    result = train("courtyard", "trpo", 2100, max_kl=0.02, fade_steps=None, cg_steps=10)
    kl = [row["kl"] for row in result.updates]
    assert max(kl) <= 0.02 * 1.001
    assert np.median(kl) > 0.004


def test_reinforce_learns_when_only_the_goal_pays():
    world = {"grid": ["HS.G"], "legend": {"H": {"reward": 0}}, "step_reward": 0, "gamma": 1}
    result = train(
        world, "reinforce", 7000, weight="return", entropy_bonus=0, exploring_starts=False
    )
    assert rlcore.grade(world, policy=result.behavior).success_rate > 0.9


def test_a_weight_of_one_pays_no_heed_to_rewards():
    def behavior(reward):
        world = {"grid": ["HS.G"], "legend": {"G": {"reward": reward}}}
        return train(world, "reinforce", 700, weight="one", value_scale=1).behavior

    assert_equal(behavior(10), behavior(-10))


def still(weight, gamma=0.9):
    """The mean of each gauge over large batches, once the critic knows a frozen policy."""
    world = {"grid": ["S..", "..G"], "legend": {"G": {"reward": 100}}, "gamma": gamma}
    settings = {"weight": weight, "rollout_steps": 2000, "learning_rate": 0.005, "hidden": [16]}
    run = begin(world, "reinforce", steps=160_000, **settings)
    run._learner.actor.descend = lambda rate: None
    run.advance()
    rows = run.curves().update_rows()[-20:]
    return {name: np.nanmean([row[name] for row in rows]) for name in rows[0]}


def test_a_baseline_lowers_the_variance_and_keeps_the_direction():
    gauges = still("baseline", gamma=0.99)  # where every return is large
    assert gauges["variance"] < gauges["plain_variance"] / 2
    assert gauges["angle"] < min(45, gauges["plain_angle"] - 10)


@pytest.mark.parametrize("weight", WEIGHTS)
def test_every_weight_but_one_points_up_the_exact_gradient(weight):
    assert (still(weight)["angle"] < 45) == (weight != "one")


def test_sac_holds_its_entropy_at_the_target():
    settings = hurried("sac", 400) | {"fade_steps": None, "target_entropy": 0.5}
    rows = train({"grid": ["S.G"]}, "sac", **settings).updates
    assert np.mean([row["entropy"] for row in rows[-50:]]) == pytest.approx(
        math.log(4) / 2, abs=0.1
    )


def test_a_heading_is_acted_and_graded_as_a_mix_of_moves():
    world = {"grid": ["S"], "max_steps": 10_000}
    result = train(world, "sac", 4000, continuous=True, learning_starts=5000)
    assert_allclose(result.capture.tried[0] / 4000, result.behavior[0, 0], atol=0.04)
    learned = train("maze", "sac", 1400, continuous=True)
    assert (np.count_nonzero(learned.capture.tables.policy, axis=1) <= 2).all()
    assert learned.grade.policy_value == pytest.approx(
        rlcore.solve("maze", learned.policy).start_value
    )


def test_coordinates_carry_a_lesson_to_cells_never_seen():
    world = {"grid": ["S......G", "########", "........"], "moves": ["right"], "gamma": 1}
    settings = hurried("dqn", 300) | {"hidden": [32, 32], "exploring_starts": False}
    values = train(world, "dqn", input="coordinates", **settings).values
    assert_allclose(values[0, :7], np.arange(4, 11), atol=0.7)
    assert np.corrcoef(values[2, :7], values[0, :7])[0, 1] > 0.8


@pytest.mark.parametrize(("algorithm", "params"), VARIANTS)
def test_a_blow_up_fails_with_a_message_and_leaves_numbers(algorithm, params):
    run = begin("maze", algorithm, steps=5000, learning_rate=1e6, **small(algorithm) | params)
    with pytest.raises(rlcore.TrainingError, match="Lower the learning rate"):
        run.advance()
    tables = run.capture().tables
    assert np.isfinite(tables.values).all()
    assert_allclose(tables.behavior.sum(axis=1), 1)


ARITHMETIC = {"min": min, "exp": math.exp, "clip": np.clip}


@pytest.mark.parametrize(
    ("algorithm", "params"), VARIANTS + [("actor_critic", {"weight": each}) for each in WEIGHTS]
)
def test_a_samples_lines_recompute(algorithm, params):
    run = begin("courtyard", algorithm, learning_rate=0.01, **small(algorithm) | params)
    assert snapshot(run).explanation is None
    for _ in range(5):
        run.advance(100)
        sample = snapshot(run).explanation.sample
        assert run.capture().tried[run.mdp.state(sample.entry.cell)].any()
        for line in (line for line in sample.lines if line.formula):
            terms = ARITHMETIC | {term.id: term.value for term in line.terms}
            worked = eval(line.formula.replace("^", "**"), terms)
            assert worked == pytest.approx(line.result, rel=1e-4, abs=1e-4)


def test_a_samples_estimate_is_the_one_on_the_board_before_its_update():
    run = begin("courtyard", "dqn", **small("dqn"))
    run.advance(699)
    before = snapshot(run).q
    run.advance(1)
    estimate = snapshot(run).explanation.sample.lines[0]
    action = run.mdp.world.moves.index(estimate.entry.action)
    assert estimate.result == pytest.approx(before[*estimate.entry.cell, action], rel=1e-4)


@pytest.mark.parametrize(("algorithm", "params"), [("dqn", {}), ("sac", {"continuous": True})])
def test_it_takes_a_steered_move(algorithm, params):
    run = begin({"grid": ["S.G"]}, algorithm, **params)
    for step in range(2):
        run.follow(run.spec.with_event(Steered(step=step, action="right")))
        run.advance(1)
    assert (run.history().returns.tolist(), snapshot(run).explanation.choice) == ([9], "steered")


@pytest.mark.parametrize(
    ("world", "algorithm", "params", "message"),
    [
        ("maze", "dqn", {"hidden": []}, "params.hidden"),
        ("maze", "dqn", {"hidden": [64, 0]}, "params.hidden.1"),
        ("maze", "rainbow", {"v_min": 50}, "v_min, 50, must be well below v_max"),
        ("maze", "dqn", {"alpha": 0.1}, "step size is learning_rate"),
        ("maze", "ppo", {"batch_size": 1}, "use larger batches"),
        ({"grid": ["SG"], "moves": ["right", "stay"]}, "sac", {"continuous": True}, "no heading"),
        ({"grid": ["S" * 257] * 256}, "a2c", {}, "up to 65,536 states"),
        ({"grid": ["S" * 200] * 200}, "rainbow", {}, "params.atoms"),
    ],
)
def test_what_cannot_run_is_refused(world, algorithm, params, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.train(world, algorithm, **params)


def test_the_users_torch_settings_change_no_result(request):
    usual = train("maze", "ppo", 100).values
    request.addfinalizer(lambda: torch.set_default_dtype(torch.float32))
    torch.set_default_dtype(torch.float64)
    with torch.inference_mode(), torch.autocast("cpu"), torch.device("meta"):
        np.testing.assert_array_equal(train("maze", "ppo", 100).values, usual)
        assert (torch.zeros(1).dtype, torch.zeros(1).device.type) == (torch.float64, "meta")


def test_it_leaves_the_users_torch_as_it_was():
    threads, luck = torch.get_num_threads(), torch.get_rng_state()
    with torch.no_grad():
        assert train("maze", "ppo", 100).metrics["updates"] == 1
    assert torch.get_num_threads() == threads
    assert torch.equal(torch.get_rng_state(), luck)
