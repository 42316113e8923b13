"""Runs that a test advances itself."""

import rlcore
from rlcore.exact.solution import Solution
from rlcore.mdp.build import build_mdp
from rlcore.runs.run import start_run
from rlcore.runs.snapshot import Snapshot, judge_for
from rlcore.runs.spec import Wish, resolve


def begin(world, algorithm, seed=0, steps=None, **params):
    mdp = build_mdp(rlcore.load(world))
    wish = Wish(algorithm=algorithm, params=params, seed=seed, steps=steps)
    return start_run(mdp, resolve(mdp, wish))


def snapshot(run):
    return Snapshot(run.spec, run.capture(), judge_for(run.spec, Solution(run.mdp)))
