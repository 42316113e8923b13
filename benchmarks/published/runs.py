"""Many runs of one kind, on a world that is compiled once."""

from collections.abc import Iterator
from typing import Any

import numpy as np

import rlcore
from rlcore.arrays import Floats
from rlcore.runs.kinds import start_run
from rlcore.runs.run import Run
from rlcore.runs.spec import MAX_BUDGET, Wish, resolve
from rlcore.worlds import WorldLike


def fresh_runs(world: WorldLike, algorithm: str, seeds: int, **params: Any) -> Iterator[Run]:
    solution = rlcore.solve(world)
    spec = resolve(solution.mdp, Wish(algorithm=algorithm, params=params, steps=MAX_BUDGET))
    for seed in range(seeds):
        yield start_run(solution, spec.model_copy(update={"seed": seed}))


def episodes(runs: Iterator[Run], count: int) -> tuple[Floats, Floats]:
    """[seeds, count] Returns and lengths."""
    histories = []
    for run in runs:
        run.advance(episodes=count)
        histories.append((run.history().returns, run.history().lengths))
    returns, lengths = np.array(histories).swapaxes(0, 1)
    return returns, lengths
