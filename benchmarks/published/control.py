"""One-step control: the windy gridworld, the cliff and maximization bias."""

import numpy as np

from benchmarks.published.figure import Figure, Line, by_episode, rising
from benchmarks.published.runs import episodes, fresh_runs

TEXTBOOK = {"alpha": 0.5, "epsilon": 0.1}


def windy() -> Figure:
    _, lengths = episodes(fresh_runs("windy", "sarsa", 200, **TEXTBOOK), 170)
    line = Line("SARSA", lengths.cumsum(axis=1).mean(axis=0), np.arange(1.0, 171))
    thirds = (lengths[:, part].mean(axis=1) for part in (slice(150, 170), slice(50, 70), slice(20)))
    claim = rising("Steps an episode: episodes 151-170 < 51-70 < 1-20", *thirds)
    return Figure(
        "Example 6.5", "Windy gridworld, 200 seeds", ("Steps", "Episodes"), [line], [claim]
    )


def cliff() -> Figure:
    sarsa, q_learning = (
        episodes(fresh_runs("cliff", algorithm, 200, **TEXTBOOK), 500)[0]
        for algorithm in ("sarsa", "q_learning")
    )
    lines = [by_episode("SARSA", sarsa), by_episode("Q-learning", q_learning)]
    late = (returns[:, 100:].mean(axis=1) for returns in (q_learning, sarsa))
    claim = rising("Return after episode 100: Q-learning < SARSA", *late)
    axes = "Episode", "Return"
    return Figure("Example 6.6", "The cliff, 200 seeds", axes, lines, [claim], (-100, 0))


def maximization_bias() -> Figure:
    # The goal is one move from the start, and pays exactly 0; a gamble never does.
    single, double = (
        100.0
        * (episodes(fresh_runs("casino", algorithm, 2000, alpha=0.1, epsilon=0.1), 300)[0] % 1 != 0)
        for algorithm in ("q_learning", "double_q_learning")
    )
    lines = [by_episode("Double Q-learning", double), by_episode("Q-learning", single)]
    claim = rising(
        "Episodes that gamble, %: double < single", double.mean(axis=1), single.mean(axis=1)
    )
    axes = "Episode", "Episodes that end in a gamble, %"
    return Figure("Example 6.7", "The casino, 2,000 seeds", axes, lines, [claim])
