"""Runs that a test advances itself."""

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.runs.kinds import start_run
from rlcore.runs.snapshot import Snapshot, judge_for
from rlcore.runs.spec import Wish, resolve


def begin(world, algorithm, seed=0, steps=None, **params):
    solution = rlcore.solve(world)
    wish = Wish(algorithm=algorithm, params=params, seed=seed, steps=steps)
    return start_run(solution, resolve(solution.mdp, wish))


def snapshot(run):
    return Snapshot(run.spec, run.capture(), judge_for(run.era, run.solution))


_SMALL = {"hidden": [8], "rollout_steps": 70, "train_every": 70, "batch_size": 40, "epochs": 2}
_SMALL |= {
    "buffer_size": 250,
    "learning_starts": 0,
    "cg_steps": 2,
    "simulations": 9,
    "latent_size": 4,
}


def taken_by(algorithm, params):
    known = ALGORITHMS[algorithm].params.model_fields
    return {name: value for name, value in params.items() if name in known}


def small(algorithm, **changes):
    """Settings under which a deep method updates within a short run, and cheaply."""
    if algorithm == "mcts":
        return {"simulations": 6, "horizon": 3, "rollout_depth": 2}
    return taken_by(algorithm, _SMALL | changes) if ALGORITHMS[algorithm].is_deep else {}


def brisk(algorithm):
    """The same, with an update every 16 steps, for runs of a hundred or so."""
    sizes = {"hidden": [8, 8], "batch_size": 16, "buffer_size": 64}
    pace = {"learning_starts": 10, "train_every": 16, "rollout_steps": 16, "patience": 8}
    return small(algorithm, **sizes, **pace)
