"""Compile every kernel, or load it from the disk cache, before anyone waits for it.

numba compiles one thing at a time. So they go in turn, and what a run is waiting for goes first.
"""

import asyncio
import gc
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import rlcore
from rlcore.agents.algorithm import Algorithm
from rlcore.agents.registry import ALGORITHMS
from rlcore.exact.chain import LARGE, Chain
from rlcore.mdp.build import build_mdp
from rlcore.mdp.by_hand import play_by_hand
from rlcore.mdp.policies import read_policy
from rlcore.worlds.generators import GENERATORS, generate

FIRST_ALGORITHM = "q_learning"  # which the page opens with
YOUNG_OBJECTS = 20_000  # between collections; frames make many, and hardly any in cycles

_compiler = ThreadPoolExecutor(1, thread_name_prefix="compiler")
_compiled: set[str] = set()


async def warm_up() -> None:
    # A thread that wants the GIL otherwise waits 5 ms for it, every time a kernel returns.
    sys.setswitchinterval(0.0002)
    await asyncio.wrap_future(_compiler.submit(_solve))
    await compile_algorithm(FIRST_ALGORITHM)
    await asyncio.wrap_future(_compiler.submit(_use_the_page))
    for algorithm in ALGORITHMS.values():
        if not algorithm.is_deep:
            await compile_algorithm(algorithm.id)
    await asyncio.wrap_future(_compiler.submit(_finish))


def is_compiled(algorithm: str) -> bool:
    return algorithm in _compiled


async def compile_algorithm(algorithm: str) -> None:
    """So that no lane waits for the compiler on one run's account."""
    if not is_compiled(algorithm):
        await asyncio.wrap_future(_compiler.submit(_train, algorithm))


def _train(algorithm: str) -> None:
    if algorithm not in _compiled:
        result = rlcore.train("cliff", algorithm, seed=0, steps=20)
        _ = result.to_dict(), result.route
        _train_half_blind(ALGORITHMS[algorithm])
        _compiled.add(algorithm)


def _train_half_blind(algorithm: Algorithm) -> None:
    """One that is handed the model or data has kernels of its own for partial sight."""
    if algorithm.reads_model or algorithm.step == "update":
        edit = {"type": "set_world", "step": 1, "world": {"preset": "hallway", "slip": 0.5}}
        with suppress(rlcore.InputError):  # or it refuses such a world
            _ = rlcore.train("hallway", algorithm.id, seed=0, steps=2, events=[edit]).grade


def _solve() -> None:
    for world in ("cliff", "gardens"):
        rlcore.solve(world).to_dict(evaluated=True)


def _use_the_page() -> None:
    rlcore.compare("cliff", FIRST_ALGORITHM, seeds=2, episodes=2).table()
    rlcore.train("cliff", FIRST_ALGORITHM, seed=0, steps=1, exploration="ucb")
    rlcore.rollout("cliff", "optimal", seed=0)
    rlcore.solve({"grid": ["S#G"]}).summary()
    play_by_hand(rlcore.solve("gardens").mdp, [], seed=0)
    for kind in GENERATORS:
        generate(kind, size=5, seed=0)


def _finish() -> None:
    # Only in a large world are the agent's chances followed forwards, by a kernel of its own.
    side = math.isqrt(LARGE) + 2
    field = ["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "G"]
    mdp = build_mdp(rlcore.World(grid=field, gamma=0.5))
    Chain(mdp, read_policy(mdp, "uniform")).start_value()
    # Keep all that was just loaded out of later garbage collections, which stall every thread.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS, *gc.get_threshold()[1:])
