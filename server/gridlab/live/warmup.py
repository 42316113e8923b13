"""Compile every kernel, or load it from the disk cache, before anyone waits for it."""

import gc
import sys

import rlcore
from rlcore.agents.registry import ALGORITHMS


def warm_up() -> None:
    # A thread that wants the GIL otherwise waits 5 ms for it, every time a kernel returns.
    sys.setswitchinterval(0.0002)
    for world in ("cliff", "gardens"):
        solution = rlcore.solve(world)
        solution.to_dict(evaluated=True)
    for algorithm in ALGORITHMS:
        rlcore.train("cliff", algorithm, seed=0, steps=20).to_dict()
    rlcore.rollout("cliff", "optimal", seed=0)
    rlcore.solve({"grid": ["S#G"]}).summary()
    # Keep all that was just loaded out of later garbage collections, which stall every thread.
    gc.collect()
    gc.freeze()
