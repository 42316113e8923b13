"""What holds for every algorithm in the registry."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
from numpy.testing import assert_equal

import rlcore
from rlcore.agents.registry import ALGORITHMS
from tests.running import begin, small, snapshot

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)
NOISY = {"preset": "courtyard", "legend": {"G": {"reward_std": 1}}, "max_steps": 30}


@every_algorithm
def test_slicing_and_watching_change_nothing(algorithm):
    whole, sliced = (begin(NOISY, algorithm, steps=1000, **small(algorithm)) for _ in range(2))
    whole.advance(1000)
    for _ in range(1000):
        sliced.advance(1)
        sliced.capture()
    assert_equal(snapshot(sliced).tables(), snapshot(whole).tables())
    assert_equal(sliced.history().to_dict(), whole.history().to_dict())


@every_algorithm
def test_runs_share_no_randomness(algorithm):
    declared = ALGORITHMS[algorithm]
    steps = 500 if declared.is_deep or declared.step == "sweep" else 20_000

    def train(seed):
        return rlcore.train(NOISY, algorithm, seed=seed, steps=steps, **small(algorithm)).values

    with ThreadPoolExecutor(4) as pool:
        assert_equal(list(pool.map(train, [1, 2, 1, 2])), [train(1), train(2)] * 2)


def test_a_seed_gives_the_same_tables_in_another_process():
    runs = [(name, small(name)) for name in ALGORITHMS]
    script = f"""
import rlcore
for name, params in {runs}:
    print(rlcore.train({NOISY}, name, seed=7, steps=500, **params).values.tobytes().hex())
"""
    printed = subprocess.check_output([sys.executable, "-"], input=script, text=True)
    here = [rlcore.train(NOISY, name, seed=7, steps=500, **params).values for name, params in runs]
    assert printed.split() == [values.tobytes().hex() for values in here]


@every_algorithm
def test_a_stored_spec_repeats_the_run(algorithm):
    steps = 2500 if algorithm == "muzero" else 5000 if ALGORITHMS[algorithm].is_deep else None
    result = rlcore.train("maze", algorithm, steps=steps)
    spec = result.spec
    again = rlcore.train(spec.world, algorithm, seed=spec.seed, steps=spec.steps, **spec.params)
    assert_equal(again.tables(), result.tables())


@every_algorithm
def test_defaults_do_not_depend_on_the_budget(algorithm):
    short, long = (rlcore.train("maze", algorithm, steps=steps).spec for steps in (1, 200))
    assert short.params == long.params


@every_algorithm
def test_it_reports_what_it_declares(algorithm):
    result, declared = rlcore.train("maze", algorithm, seed=0, steps=5), ALGORITHMS[algorithm]
    always = {name for name, layer in declared.layers.items() if not layer.only_with}
    assert always <= set(result.layers) <= set(declared.layers)
    assert set(result.metrics) == set(declared.metrics)
    assert all(param.help.endswith(".") for param in declared.params.describe())


@every_algorithm
def test_a_capture_is_a_copy_that_can_be_pickled(algorithm):
    run = begin("maze", algorithm, steps=100, **small(algorithm))
    run.advance(2)
    capture = run.capture()
    kept = pickle.loads(pickle.dumps(capture))
    run.advance()
    assert_equal(asdict(capture.tables), asdict(kept.tables))


@pytest.mark.parametrize(
    ("world", "algorithm", "settings", "message"),
    [
        ("maze", "qlearning", {}, "nearest known one is 'q_learning'"),
        ("maze", "sarsa", {"alhpa": 1}, "nearest known one is 'alpha'"),
        ("maze", "sarsa", {"alpha": 2}, "params.alpha: give a number from 0 to 1"),
        ("maze", "sarsa", {"steps": -1}, "steps"),
        ("maze", "value_iteration", {"episodes": 5}, "plays no episodes"),
        ({"grid": ["SG"], "moves": ["right"]}, "td_lambda", {"policy": "up"}, "has no move up"),
        ({"grid": ["..G"]}, "sarsa", {}, "no start"),
    ],
)
def test_a_run_that_cannot_be_says_why(world, algorithm, settings, message):
    with pytest.raises(rlcore.InputError, match=message):
        rlcore.train(world, algorithm, **settings)
