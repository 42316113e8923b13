"""A stored result stays as it was, and stays readable."""

from dataclasses import replace

import numpy as np
import pytest

import rlcore
from gridlab.store import archive
from gridlab.store.archive import Archive, LastFrame, write_archive
from gridlab.store.database import StorageError
from gridlab.store.unpacking import read_stored


@pytest.fixture
def trained():
    result = rlcore.train("cliff", "sarsa", seed=0, episodes=5)
    last = LastFrame(result.capture, result.moves, result.route, result.explanation)
    return Archive(
        result.spec, None, "finished", None, result.history, result.grades, {}, None, last
    )


def test_any_layers_and_metrics_are_kept(trained):
    layers = {"traces": np.resize([0.1, np.nan, -np.inf], 48), "values": np.ones((48, 4))}
    metrics = {"loss": 0.1 + 0.2, "phase": "warm", "converged": False, "updates": 3, "kl": None}
    capture = trained.last.capture
    capture = replace(
        capture, metrics=metrics, tables=replace(capture.tables, layers=layers, q=None)
    )
    last = read_stored(
        write_archive(replace(trained, last=replace(trained.last, capture=capture)))
    ).last
    np.testing.assert_equal(vars(last.capture.tables), vars(capture.tables))
    assert (last.capture.metrics, last.moves) == (metrics, trained.last.moves)
    assert last.explanation == trained.last.explanation


def test_a_search_is_kept(trained):
    shown = rlcore.train("cliff", "mcts", seed=0, steps=1, simulations=50).explanation
    stored = write_archive(replace(trained, last=replace(trained.last, explanation=shown)))
    assert shown.search.simulations == 50
    assert read_stored(stored).last.explanation == shown


def test_a_later_format_is_refused(trained, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(archive, "FORMAT", archive.FORMAT + 1)
        content = write_archive(trained)
    with pytest.raises(StorageError, match="newer Gridlab"):
        read_stored(content)
