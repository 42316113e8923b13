"""Default settings: worlds on which 9 of 10 seeds end within 5% of the optimal value"""

import time
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.timing import Row
from benchmarks.trial_worlds import FIRST_MAZE, held_out
from rlcore.runs.advice import NEAR, is_near_best
from rlcore.worlds import World

COLUMNS = ("Method", "Presets", "Generated", "Drawn", "Slowest run", "Misses (seeds passed)")
METHODS = (
    *("q_learning", "sarsa", "expected_sarsa", "n_step_sarsa", "sarsa_lambda"),
    *("double_q_learning", "offline_q", "dyna_q", "dyna_q_plus", "prioritized_sweeping"),
    "mc_control",
)
SEEDS, ENOUGH = 10, 9


def is_a_test(world: World, share: float = NEAR) -> bool:
    """Whether an untrained policy fails the check, in the world as it ends up."""
    for change in world.changes:
        world = world.at(change.at_step)
    return not is_near_best(rlcore.solve(world).mdp, rlcore.grade(world, policy="uniform"), share)


def attempt(
    world: World, method: str, seed: int, share: float = NEAR, **params: Any
) -> tuple[bool, float]:
    """Whether it ends near the best, and its seconds of processor time."""
    began = time.process_time()
    result = rlcore.train(world, method, seed=seed, **params)
    return is_near_best(result.mdp, result.grade, share), time.process_time() - began


def row(method: str, *groups: dict[str, World]) -> Row:
    rlcore.train("courtyard", method, steps=10)  # compiling is not counted
    scores, misses, slowest = [], [], 0.0
    for worlds in groups:
        passed = 0
        for name, world in worlds.items():
            near, seconds = zip(*(attempt(world, method, s) for s in range(SEEDS)), strict=True)
            slowest = max(slowest, *seconds)
            if sum(near) >= ENOUGH:
                passed += 1
            else:
                misses.append(f"{name} ({sum(near)})")
        scores.append(f"{passed} of {len(worlds)}")
    return method, *scores, f"{slowest:.1f} s", "; ".join(misses)


def rows() -> Iterator[Row]:
    presets = {name: World.parse({"preset": name}) for name in rlcore.PRESETS}
    groups = [presets, held_out(), {"first maze": World.parse(FIRST_MAZE)}]
    too_easy = [name for worlds in groups for name in worlds if not is_a_test(worlds[name])]
    groups = [{name: worlds[name] for name in worlds if name not in too_easy} for worlds in groups]
    yield "left out: untrained passes", "", "", "", "", "; ".join(too_easy) or "none"
    for method in METHODS:
        yield row(method, *groups)
