import pickle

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
