"""Runs that a test advances itself."""

import rlcore
from rlcore.runs.kinds import start_run
from rlcore.runs.snapshot import Snapshot, judge_for
from rlcore.runs.spec import Wish, resolve


def begin(world, algorithm, seed=0, steps=None, **params):
    solution = rlcore.solve(world)
    wish = Wish(algorithm=algorithm, params=params, seed=seed, steps=steps)
    return start_run(solution, resolve(solution.mdp, wish))


def snapshot(run):
    return Snapshot(run.spec, run.capture(), judge_for(run.era, run.solution))
