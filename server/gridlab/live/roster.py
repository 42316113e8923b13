"""All the server's runs, and the limits on them."""

import asyncio
import gc
from collections.abc import Iterable

from gridlab.limits import Limits
from gridlab.live.lanes import Lanes
from gridlab.live.queue import CpuQueue
from gridlab.live.run import Labels, LiveRun
from gridlab.live.solutions import Solutions
from rlcore import InputError
from rlcore.exact.solution import Solution
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.runs.spec import Spec, Wish, resolve
from rlcore.worlds import World

TABLES_PER_RUN = 16  # of states by actions: the agent's, and copies for viewers and grades
COLLECT_SECONDS = 2.0  # after a deletion; by then its workers have let go


class BusyError(Exception):
    """A limit has been reached; the same request may succeed later."""


class Roster:
    def __init__(self, limits: Limits) -> None:
        self.limits, self.lanes, self.solutions = limits, Lanes(), Solutions()
        self.runs: dict[str, LiveRun] = {}
        self.closing = asyncio.Event()
        self._collection: asyncio.TimerHandle | None = None
        self._queue = CpuQueue(places=2 * self.lanes.flat_out.threads)

    async def resolve(self, world: World, wish: Wish) -> tuple[Solution, Spec]:
        def job() -> tuple[Solution, Spec]:
            solution = self.solutions.of(world)
            return solution, resolve(solution.mdp, wish)

        return await self.lanes.solving(world).do(job)

    def start(
        self, solution: Solution, spec: Spec, labels: Labels, speed: float | None, paused: bool
    ) -> LiveRun:
        self.check_room(speed, paused)
        self._make_room(solution, spec)
        run = LiveRun(spec, solution, labels, speed, paused, self.lanes, self._queue)
        self.runs[run.id] = run
        return run

    def delete(self, run: LiveRun) -> None:
        del self.runs[run.id]
        run.deleted, was_busy = True, run.is_busy
        run.cancel()
        run.changed.fire()
        if was_busy and self._collection is None:
            self._collection = asyncio.get_running_loop().call_later(COLLECT_SECONDS, self._collect)

    def _collect(self) -> None:
        # A cancelled task's traceback ties its run in a cycle. Python schedules collections by
        # counting objects, not bytes, and could leave gigabytes of tables lying for long.
        self._collection = None
        gc.collect()

    def close(self) -> None:
        self.closing.set()
        for run in self.runs.values():
            run.cancel()

    def check_room(self, speed: float | None, paused: bool, moving: LiveRun | None = None) -> None:
        """Refuse a new run past the limit for its kind, or one that is `moving` to play paced."""
        is_paced = speed is not None and not paused
        alike = sum(
            not run.ended and (run.speed is not None and not run.paused) == is_paced
            for run in self.runs.values()
            if run is not moving
        )
        if is_paced and alike >= self.limits.paced_runs:
            raise BusyError(f"{alike} paced runs are playing, the limit; pause or stop one")
        if not is_paced and not moving and alike >= self.limits.queued_runs:
            raise BusyError(f"{alike} runs are queued or paused, the limit; wait, or stop some")

    def _make_room(self, solution: Solution, spec: Spec) -> None:
        """Forget the oldest ended runs until the new one fits; those on a screen go last."""
        budget, new = self.limits.memory_mb, (solution, _run_bytes(solution, spec.steps))
        if (needed := _megabytes([new])) > budget:
            limit = f"the server's limit is {budget:,} MB (GRIDLAB_MEMORY_MB)"
            raise InputError(f"this run needs about {needed:,.0f} MB, and {limit}", ("world",))
        live = [new, *(_usage(run) for run in self.runs.values() if not run.ended)]
        if _megabytes(live) > budget:
            raise BusyError(f"other runs fill the server's {budget:,} MB; wait, or stop some")
        ended = [run for run in self.runs.values() if run.ended]
        ended.sort(key=lambda run: run.is_watched)
        kept = [*map(_usage, ended)]
        while len(kept) >= self.limits.ended_runs or _megabytes(live + kept) > budget:
            self.delete(ended.pop(0))
            kept.pop(0)


def _usage(run: LiveRun) -> tuple[Solution, int]:
    most_episodes = run.progress.episodes if run.ended else run.spec.steps
    return run.solution, _run_bytes(run.solution, most_episodes)


def _run_bytes(solution: Solution, most_episodes: int | None) -> int:
    episodes = KEPT_EPISODES if most_episodes is None else min(most_episodes, KEPT_EPISODES)
    return TABLES_PER_RUN * solution.mdp.expected_reward.nbytes + 16 * episodes + 2**17


def _megabytes(usages: Iterable[tuple[Solution, int]]) -> float:
    """Runs on one world share its arrays, which its solution about doubles."""
    solutions, sizes = zip(*usages, strict=True)
    return float(sum(sizes) + sum(2 * solution.mdp.nbytes for solution in set(solutions))) / 2**20
