"""Compile every kernel, or load it from the disk cache, before anyone waits for it."""

import gc
import math
import sys

import rlcore
from rlcore.agents.registry import ALGORITHMS
from rlcore.exact.chain import LARGE, Chain
from rlcore.mdp.build import build_mdp
from rlcore.mdp.by_hand import play_by_hand
from rlcore.mdp.policies import read_policy
from rlcore.worlds.generators import GENERATORS, generate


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
    play_by_hand(solution.mdp, [], seed=0)
    for kind in GENERATORS:
        generate(kind, size=5, seed=0)
    # Only in a large world are the agent's chances followed forwards, by a kernel of its own.
    side = math.isqrt(LARGE) + 2
    field = ["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "G"]
    mdp = build_mdp(rlcore.World(grid=field, gamma=0.5))
    Chain(mdp, read_policy(mdp, "uniform")).start_value()
    # Keep all that was just loaded out of later garbage collections, which stall every thread.
    gc.collect()
    gc.freeze()
