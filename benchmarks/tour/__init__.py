"""Every view and state of the page, at four sizes, light and dark"""

import os
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Row
from benchmarks.tour.camera import inspect
from benchmarks.tour.scenes import SCENES
from benchmarks.tour.visiting import visiting

COLUMNS = ("State", "Faults")


def rows() -> Iterator[Row]:
    """SCENES names some of the scenes, with commas between. SHOTS is the folder to write to."""
    names = os.environ.get("SCENES", ",".join(SCENES)).split(",")
    if unknown := [name for name in names if name not in SCENES]:
        raise SystemExit(f"No scene is called {unknown[0]!r}. There are: {', '.join(SCENES)}.")
    folder = Path(os.environ.get("SHOTS", "shots"))
    with visiting() as visit:
        for name in names:
            with visit() as user:
                for state, shown in SCENES[name](user):
                    yield state, "\n".join(inspect(shown, folder, state)) or "none"
