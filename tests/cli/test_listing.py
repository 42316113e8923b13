"""Help, and the lists of presets and algorithms."""

import os
import re
import subprocess
import sys

import pytest

from gridlab import __version__
from rlcore import PRESETS
from rlcore.agents.registry import ALGORITHMS


@pytest.mark.parametrize(("command", "names"), [("presets", PRESETS), ("algorithms", ALGORITHMS)])
def test_everything_is_listed(gridlab, command, names):
    lines = gridlab(command).out.splitlines()
    assert [line.split()[0] for line in lines if not line.startswith(" ")] == list(names)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_an_algorithm_is_described_with_its_parameters(gridlab, algorithm):
    text = gridlab(f"algorithms {algorithm}", width=400).out
    for param in ALGORITHMS[algorithm].params.describe():
        assert f"\n{param.name} " in text
        assert param.help in text


def test_algorithms_are_listed_with_their_family(gridlab):
    assert re.search(r"^rainbow +Deep value +DQN with", gridlab("algorithms").out, re.MULTILINE)


def test_a_parameter_says_when_it_matters_and_what_null_means(gridlab):
    text = gridlab("algorithms dqn", width=400).out
    assert re.search(r"^atoms .* Only with distributional=true\.", text, re.MULTILINE)
    assert re.search(r"^fade_steps .* If null: Never settle\.", text, re.MULTILINE)


def test_output_is_utf8_whatever_the_locale():
    command = [sys.executable, "-m", "gridlab", "algorithms", "sarsa"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Q(s, a) ← " in output.decode()


def test_the_version(gridlab):
    assert gridlab("--version").out == f"{__version__}\n"


def test_help_imports_nothing_slow():
    command = [sys.executable, "-X", "importtime", "-m", "gridlab", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "numba", "pydantic", "fastapi", "torch"}
    assert "solve" in finished.stdout


def test_solving_imports_no_algorithm():
    command = [sys.executable, "-X", "importtime", "-m", "gridlab", "solve", "cliff"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "rlcore.exact" in imports
    assert "rlcore.agents.registry" not in imports


def test_only_training_a_deep_method_imports_torch():
    script = """
import sys
from gridlab.cli.commands import app
for line in sys.argv[1:]:
    app(line.split(), standalone_mode=False)
assert "numba" in sys.modules and "torch" not in sys.modules
"""
    trainings = [f"train maze {each} --steps 5" for each in ("sarsa", "exact_policy_gradient")]
    lines = ["algorithms", "algorithms ppo", "solve maze", *trainings]
    subprocess.run([sys.executable, "-c", script, *lines], check=True, capture_output=True)
