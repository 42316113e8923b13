"""Dyna, in a maze that stays and in two that change."""

from typing import Any

import numpy as np

from benchmarks.published.figure import Figure, Line, by_episode, rising
from benchmarks.published.runs import episodes, fresh_runs
from rlcore.arrays import Floats

NAMES = {"dyna_q_plus": "Dyna-Q+", "dyna_q": "Dyna-Q"}
AXES = "Steps", "Reward so far"


def dyna_maze() -> Figure:
    lengths = {
        n: episodes(
            fresh_runs("dyna_maze", "dyna_q", 100, planning_steps=n, alpha=0.1, epsilon=0.1), 50
        )[1]
        for n in (50, 5, 0)
    }
    lines = [by_episode(f"{n} planning steps", runs) for n, runs in lengths.items()]
    lines = [Line(line.label, line.x[1:], line.y[1:]) for line in lines]  # the first is pure chance
    later = (runs[:, 1:].mean(axis=1) for runs in lengths.values())
    claim = rising("Steps an episode after the first: 50 < 5 < 0 planning steps", *later)
    axes = "Episode", "Steps"
    return Figure("Figure 8.2", "Dyna maze, 100 seeds", axes, lines, [claim], (0, 850))


def _rewards(world: str, steps: int, planning_steps: int) -> tuple[list[Line], dict[str, Floats]]:
    """[seeds, steps] The reward so far, for each method."""
    earned = {}
    for algorithm in NAMES:
        params: dict[str, Any] = {"alpha": 1, "epsilon": 0.1, "planning_steps": planning_steps}
        params |= {"kappa": 0.001} if algorithm == "dyna_q_plus" else {}
        rewards = np.zeros((100, steps + 1))
        for seed, run in enumerate(fresh_runs(world, algorithm, len(rewards), **params)):
            run.advance(steps)
            rewards[seed, run.history().lengths.cumsum()] = run.history().returns
        earned[algorithm] = rewards.cumsum(axis=1)
    x = np.arange(steps + 1.0)[::20]
    return [Line(NAMES[id], x, runs.mean(axis=0)[::20]) for id, runs in earned.items()], earned


def blocking_maze() -> Figure:
    lines, earned = _rewards("blocking_maze", 3000, planning_steps=10)
    after = (earned[id][:, -1] - earned[id][:, 1000] for id in ("dyna_q", "dyna_q_plus"))
    claim = rising("Reward after the change: Dyna-Q < Dyna-Q+", *after)
    return Figure("Figure 8.4", "Blocked at step 1,000; 100 seeds", AXES, lines, [claim])


def shortcut_maze() -> Figure:
    lines, earned = _rewards("shortcut_maze", 6000, planning_steps=50)
    late = (earned[id][:, -1] - earned[id][:, 5000] for id in ("dyna_q", "dyna_q_plus"))
    claim = rising("Reward in the last 1,000 steps: Dyna-Q < Dyna-Q+", *late)
    return Figure("Figure 8.5", "A shortcut at step 3,000; 100 seeds", AXES, lines, [claim])
