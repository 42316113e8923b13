"""Steps until the goal of `spiral` is first found, with each kind of curiosity and with none"""

import math
from collections.abc import Iterator

import rlcore
from benchmarks.timing import Row
from rlcore.experiments.words import estimate_text

SEEDS, STEPS = 20, 50_000  # from seed 0; the defaults were tuned on seeds from 100
KINDS = ("none", "count", "rnd", "icm")
COLUMNS = ("Method", "Curiosity", "Found it", "Median", "95% interval", "Sooner, later than none")


def rows() -> Iterator[Row]:
    for method in ("dqn", "ppo"):
        study = rlcore.sweep("spiral", method, {"curiosity": KINDS}, seeds=SEEDS, steps=STEPS)
        waits = [
            [run.steps_to_goal or math.inf for run in study.runs_of(arm)]
            for arm in range(len(KINDS))
        ]
        for kind, row, own in zip(KINDS, study.table().rows, waits, strict=True):
            pairs = list(zip(own, waits[0], strict=True))
            race = f"{sum(a < b for a, b in pairs)}, {sum(a > b for a, b in pairs)}"
            found = f"{row.finished - row.never_arrived} of {SEEDS}"
            yield method, kind, found, *estimate_text(row, "steps_to_goal"), race * (kind != "none")
