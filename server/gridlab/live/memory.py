"""Estimates of the memory that runs take."""

from collections.abc import Iterable

from gridlab.live.run import LiveRun
from rlcore.exact.solution import Solution
from rlcore.mdp.sampling import KEPT_EPISODES

TABLES_PER_RUN = 16  # of states by actions: the agent's, and copies for viewers and grades

Usage = tuple[Solution | None, int]  # a run's world, and its own bytes


def usage(run: LiveRun) -> Usage:
    return usage_on(run.solution, run.progress.episodes if run.ended else run.spec.steps)


def usage_on(solution: Solution | None, most_episodes: int | None) -> Usage:
    episodes = KEPT_EPISODES if most_episodes is None else min(most_episodes, KEPT_EPISODES)
    table = solution.mdp.expected_reward.nbytes if solution else 0
    return solution, TABLES_PER_RUN * table + 16 * episodes + 2**17


def megabytes(usages: Iterable[Usage]) -> float:
    """Runs on one world share its arrays, which its solution about doubles."""
    listed = list(usages)
    shared = {solution for solution, _ in listed if solution}
    return (sum(own for _, own in listed) + sum(2 * each.mdp.nbytes for each in shared)) / 2**20
