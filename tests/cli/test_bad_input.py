"""Bad input exits with 2 and one clear message."""

import socket

import pytest


def assert_refused(outcome, words):
    assert (outcome.code, outcome.out) == (2, "")
    assert outcome.err.count("Error: ") == 1
    assert words in outcome.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve clif", "'cliff'"),
        ("solve missing.json", "no file missing.json"),
        ("solve .", "cannot read"),
        ("solve cliff --policy unifrom", "'uniform'"),
        ("solve cliff --set slip=0.1", "world.slip"),
        ("solve cliff --set world.slip", "NAME=VALUE"),
        ("solve cliff --set world.slip=2 --json", "slip"),
        ("solve cliff --set world.slip=NaN", "finite"),
        ("train cliff", "algorithm"),
        ("train cliff sarsaa", "'sarsa'"),
        ("train cliff sarsa --set alfa=1", "'alpha'"),
        ("train cliff sarsa --set alpha=much", "0 to 1"),
        ("train cliff dqn --set hidden=32,wide", "hidden.1"),
        ("train cliff dqn --set hidden=0", "at least 1"),
        ("train cliff dqn --set double=maybe", "double"),
        ("train cliff dqn --set learning_rate=null", "learning_rate"),
        ("train cliff sarsa --steps -1", "steps"),
        ("train cliff sarsa --seed x", "--seed"),
        ("train cliff value_iteration --episodes 5", "sweeps"),
        ("algorithms qlearning", "'q_learning'"),
        ("serve --port 70000", "--port"),
    ],
)
def test_arguments(gridlab, line, words):
    assert_refused(gridlab(line), words)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"grid": ["S..G"', "not valid JSON"),
        (b"\x89PNG\xff", "picture is damaged"),
        (b"[]", "found no maze"),
        (b'{"grid": ["S.", ".?"]}', "row 1, column 1"),
    ],
)
def test_files(gridlab, tmp_path, content, words):
    (path := tmp_path / "world.json").write_bytes(content)
    assert_refused(gridlab("solve", path), words)


def test_a_port_in_use(gridlab):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = gridlab("serve --no-browser --port", taken.getsockname()[1])
    assert_refused(outcome, "try another --port")


def test_a_limit_in_the_environment(gridlab, monkeypatch):
    monkeypatch.setenv("GRIDLAB_MEMORY_MB", "plenty")
    assert_refused(gridlab("serve --no-browser --port 0"), "GRIDLAB_MEMORY_MB")
