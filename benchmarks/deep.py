"""Deep methods, in steps a second, with the same network, batch and updates as their peers"""

import statistics
from collections.abc import Iterator
from typing import Any

import rlcore
from benchmarks.learning import ROUNDS, WORLDS
from benchmarks.peers import jax_ppo, sb3
from benchmarks.peers.q_learning import GAMMA, MAX_STEPS
from benchmarks.timing import Row, on_one_core, seconds

COLUMNS = (
    "Method",
    "World",
    "Ours",
    "SB3",
    "Ratio",
    "Target",
    "JAX",
    "Ratio",
    "64 x 64",
    "256 x 256",
)
_REPLAY = {"batch_size": 64, "train_every": 1, "buffer_size": 50_000, "target_every": 500}
# The target ratio, steps in a timed run, and settings.
METHODS: dict[str, tuple[float, int, dict[str, Any]]] = {
    "dqn": (2.5, 3000, _REPLAY | {"epsilon": 0.1, "learning_starts": 100}),
    "ppo": (4, 131_072, {"rollout_steps": 1024, "epochs": 4, "batch_size": 256}),
    "a2c": (3, 60_000, {"rollout_steps": 40}),
}


def ours(algorithm: str, world: Any) -> float:
    """Building the networks and grading the result are included."""
    _, steps, params = METHODS[algorithm]
    params = params | {"exploring_starts": False, "fade_steps": None}

    def train(seed: int) -> object:
        return rlcore.train(world, algorithm, seed=seed, steps=steps, **params).grade.policy_value

    return steps / seconds(train, repeats=1)


def in_turns(algorithm: str, world: Any, name: str) -> tuple[float, float]:
    """Our median and the peer's. They alternate, so that a slow minute hits both."""
    rounds = [(ours(algorithm, world), sb3.speed(algorithm, name)) for _ in range(ROUNDS)]
    own, peer = map(statistics.median, zip(*rounds, strict=True))
    return own, peer


def rows() -> Iterator[Row]:
    rules = {"gamma": GAMMA, "max_steps": MAX_STEPS}
    large = [rlcore.generate("rooms", side, seed=0).model_dump() | rules for side in (64, 256)]
    for algorithm, (target, _, _) in METHODS.items():
        for preset, name in WORLDS.items():
            own, peer = on_one_core(in_turns, algorithm, {"preset": preset} | rules, name)
            row = [
                algorithm,
                preset,
                f"{own:,.0f}",
                f"{peer:,.0f}",
                f"{own / peer:.1f}",
                str(target),
            ]
            jax = on_one_core(jax_ppo.speed, name) if algorithm == "ppo" else None
            row += [f"{jax:,.0f}", f"{own / jax:.2f}"] if jax else ["", ""]
            if preset == "cliff":
                row += [f"{on_one_core(ours, algorithm, world):,.0f}" for world in large]
            yield tuple(row)
