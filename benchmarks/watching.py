"""What `Client.watch` costs a student's Q-learning loop on Gymnasium's CliffWalking."""

import io
import time
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any

import gymnasium
import numpy as np

import gridlab
from benchmarks.serving import warm_server
from benchmarks.timing import Row

COLUMNS = ("update is called", "Loop, µs a step", "Against none", "Closing, ms")
STEPS, REPEATS = 50_000, 15


def _loop(live: Any, every_step: bool) -> float:
    """Its seconds."""
    env, q, rng = gymnasium.make("CliffWalking-v1"), np.zeros((48, 4)), np.random.default_rng(0)
    (state, _), total, length = env.reset(seed=0), 0.0, 0
    began = time.perf_counter()
    for _ in range(STEPS):
        action = int(rng.integers(4) if rng.random() < 0.1 else q[state].argmax())
        after, reward, terminated, _truncated, _info = env.step(action)
        q[state, action] += 0.5 * (float(reward) + q[after].max() - q[state, action])
        state, total, length = after, total + float(reward), length + 1
        if terminated:
            if live:
                live.update(q, reward=total, length=length)
            (state, _info), total, length = env.reset(), 0.0, 0
        elif every_step:
            live.update(q)
    return time.perf_counter() - began


def rows() -> Iterator[Row]:
    times: dict[str, list[tuple[float, float]]] = {"never": [], "each episode": [], "each step": []}
    with warm_server() as url, gridlab.Client(url) as client, redirect_stdout(io.StringIO()):
        for _ in range(REPEATS):
            for name, taken in times.items():
                live = None if name == "never" else client.watch("cliff")
                seconds, ended = _loop(live, name == "each step"), time.perf_counter()
                if live:
                    live.close()
                taken.append((seconds, time.perf_counter() - ended))
    bare = np.array(times["never"])[:, 0]
    for name, taken in times.items():
        loop, closing = np.median(taken, axis=0)
        cost = np.median(np.array(taken)[:, 0] / bare) - 1  # within a turn, as the machine drifts
        yield name, f"{loop / STEPS * 1e6:.1f}", f"{cost:+.1%}", f"{closing * 1e3:.0f}"
