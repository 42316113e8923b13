import sys
from dataclasses import dataclass
from unittest.mock import Mock

import pytest
from rich.console import Console

from gridlab.cli import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def gridlab(monkeypatch, capsys):
    """Runs a command line in this process, where the kernels are already loaded."""

    def run(line, *more, width=80, color=None):
        console = Console(width=width, color_system=color, markup=False, highlight=False)
        monkeypatch.setattr("gridlab.cli.computing.out", console)
        monkeypatch.setattr("gridlab.cli.listing.console", console)
        monkeypatch.setattr("gridlab.cli.commands.gc", Mock())  # this process is not the command's
        monkeypatch.setattr(sys, "argv", ["gridlab", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Outcome(ending.value.code, *capsys.readouterr())

    return run
