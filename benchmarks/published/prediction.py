"""Prediction on the random walks."""

from collections.abc import Iterator

import numpy as np

import rlcore
from benchmarks.published.figure import Figure, Line, by_episode, rising
from benchmarks.published.runs import fresh_runs
from rlcore.arrays import Floats
from rlcore.exact.grade import Judge
from rlcore.runs.run import Run
from rlcore.runs.snapshot import judge_for

LONG_WALK = rlcore.load(
    "random_walk", grid=[f"H{'.' * 9}S{'.' * 9}G"], legend={"H": {"reward": -1}}
)


def _errors(runs: Iterator[Run], episodes: int) -> Floats:
    """[seeds, episodes] The root mean square error after each episode."""
    errors: list[float] = []
    judge: Judge | None = None
    for run in runs:
        judge = judge or judge_for(run.era, run.solution)
        for _ in range(episodes):
            run.advance(episodes=1)
            errors.append(judge.value_error(run.capture().tables.values))
    return np.reshape(errors, (-1, episodes))


def td_against_mc() -> Figure:
    def errors(algorithm: str, alpha: float, **more: str) -> Floats:
        return _errors(
            fresh_runs("random_walk", algorithm, 100, alpha=alpha, initial_value=0.5, **more), 100
        )

    td = {alpha: errors("td_prediction", alpha) for alpha in (0.05, 0.1, 0.15)}
    mc = {
        alpha: errors("mc_prediction", alpha, visit="every") for alpha in (0.01, 0.02, 0.03, 0.04)
    }
    lines = [by_episode(f"TD, α {alpha}", runs) for alpha, runs in td.items()]
    lines += [by_episode(f"MC, α {alpha}", runs, True) for alpha, runs in mc.items()]
    worst_td = max(td.values(), key=np.mean).mean(axis=1)
    best_mc = min(mc.values(), key=np.mean).mean(axis=1)
    claim = rising("Mean error: the worst TD < the best MC", worst_td, best_mc)
    return Figure("Example 6.2", "Random walk, 100 seeds", ("Episode", "RMS error"), lines, [claim])


def n_steps() -> Figure:
    alphas = np.array([0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0])
    errors = {
        n: np.array([
            _errors(fresh_runs(LONG_WALK, "td_prediction", 100, n=n, alpha=alpha), 10).mean(axis=1)
            for alpha in alphas
        ])
        for n in (1, 2, 4, 8, 16, 64, 512)
    }  # fmt: skip
    lines = [Line(f"n = {n}", alphas, runs.mean(axis=1)) for n, runs in errors.items()]
    best = {n: runs[runs.mean(axis=1).argmin()] for n, runs in errors.items()}
    claims = [
        rising("Error at the best α: n = 4 < n = 1", best[4], best[1]),
        rising("Error at the best α: n = 4 < 16 < 512", best[4], best[16], best[512]),
    ]
    axes = "α", "RMS error over the first 10 episodes"
    return Figure("Figure 7.2", "19-state walk, 100 seeds", axes, lines, claims, (0.25, 0.55))
