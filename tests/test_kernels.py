import pickle
import shutil
from unittest.mock import Mock

import pytest

from rlcore import kernels
from rlcore.agents.tabular import q_learning, sarsa
from rlcore.exact import chain


def folders():
    loops = q_learning.QLearning.loop, sarsa.Sarsa.loop, chain._mix
    return [kernels.cache_folder(each.py_func) for each in loops]


def changed_by_editing(module, monkeypatch):
    before, source = folders(), kernels._source
    with monkeypatch.context() as patch:
        patch.setattr(kernels, "_source", lambda name: source(name) + b"#" * (name == module))
        return [old != new for old, new in zip(before, folders(), strict=True)]


def test_an_edit_recompiles_the_kernels_that_could_call_it_and_no_others(monkeypatch):
    assert changed_by_editing("rlcore.agents.tabular.sarsa", monkeypatch) == [False, True, False]
    assert changed_by_editing("rlcore.chance", monkeypatch)[:2] == [True, True]
    assert changed_by_editing("rlcore.kernels", monkeypatch) == [True, True, True]


def test_a_loops_closure_is_pickled_by_name_so_that_its_cache_key_is_stable():
    for cell in q_learning.QLearning.loop.py_func.__closure__:
        assert pickle.loads(pickle.dumps(cell.cell_contents)) is cell.cell_contents


def twice(number):
    return number + number


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Calls a new kernel as another process would, and says how often the disk had its code."""
    monkeypatch.setattr(kernels, "cache_folder", lambda _: str(tmp_path))

    def call(*numbers):
        kernel = kernels.kernel(twice)
        assert [kernel(each) for each in numbers] == [2 * each for each in numbers]
        return kernel.stats.cache_hits.total()

    return call


def test_code_that_is_under_another_key_or_damaged_is_compiled_again(load, tmp_path):
    assert (load(1, 0.25), load(1, 0.25)) == (0, 2)
    for_integers, for_floats = sorted(tmp_path.rglob("*.nbc"))
    shutil.copy(for_integers, for_floats)
    assert (load(0.25), load(0.25)) == (0, 1)
    for file in (for_integers, *tmp_path.rglob("*.nbi")):
        file.write_bytes(file.read_bytes()[:50])
        assert (load(1), load(1)) == (0, 1)


@pytest.mark.parametrize("step", ["os.replace", "os.makedirs"])
def test_a_cache_that_cannot_be_written_stops_nothing(load, monkeypatch, step):
    with monkeypatch.context() as patch:
        patch.setattr(step, Mock(side_effect=OSError))
        assert load(1) == 0
