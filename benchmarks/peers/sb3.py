"""Stable-Baselines3 on Gymnasium's own environments, with two hidden layers of 64."""

import time
from typing import Any

import gymnasium
import numpy as np
import stable_baselines3
import torch
from stable_baselines3.common.env_util import make_vec_env

from benchmarks.peers.q_learning import MAX_STEPS
from benchmarks.timing import seconds

_REPLAY = {"batch_size": 64, "train_freq": 1, "learning_starts": 100, "buffer_size": 50_000}
_EXPLORING = {"exploration_initial_eps": 0.1, "exploration_final_eps": 0.1}
# Copies of the environment, steps in a timed run, and settings.
SETTINGS: dict[str, tuple[int, int, dict[str, Any]]] = {
    "dqn": (1, 1500, _REPLAY | _EXPLORING | {"target_update_interval": 500}),
    "ppo": (8, 16_384, {"n_steps": 128, "n_epochs": 4, "batch_size": 256}),
    "a2c": (8, 12_000, {"n_steps": 5}),
}


def _make(name: str) -> Any:
    return gymnasium.make(name, max_episode_steps=MAX_STEPS)


def _one_hot(name: str) -> Any:
    env = _make(name)
    rows = np.eye(env.observation_space.n, dtype=np.float32)
    space = gymnasium.spaces.Box(0, 1, rows.shape[:1])
    return gymnasium.wrappers.TransformObservation(env, lambda state: rows[state], space)


def speed(algorithm: str, name: str) -> float:
    """Steps a second."""
    torch.set_num_threads(1)
    copies, steps, settings = SETTINGS[algorithm]
    model = getattr(stable_baselines3, algorithm.upper())(
        "MlpPolicy",
        make_vec_env(lambda: _one_hot(name), copies, seed=0),
        policy_kwargs={"net_arch": [64, 64]},
        seed=0,
        **settings,
    )
    return steps / seconds(lambda _: model.learn(steps, reset_num_timesteps=False), repeats=1)


def time_to_solve(algorithm: str, seed: int, limit: float) -> float:
    """Seconds until its greedy policy walks the cliff's edge, by default; or infinity."""
    torch.set_num_threads(1)
    env, next_look, solved = _make("CliffWalking-v1"), 0.0, np.inf
    model = getattr(stable_baselines3, algorithm.upper())("MlpPolicy", env, seed=seed)

    def goes_on(*_: object) -> bool:
        nonlocal next_look, solved
        if (now := time.process_time() - began) > next_look:
            next_look = now + 0.25
            actions = model.predict(np.arange(48), deterministic=True)[0]
            if actions[[36, *range(24, 36)]].tolist() == [0, *[1] * 11, 2]:
                solved = now
        return now < min(solved, limit)

    began = time.process_time()
    model.learn(100_000 if algorithm == "dqn" else 10**7, goes_on)  # ε fades over a tenth of it
    return solved
