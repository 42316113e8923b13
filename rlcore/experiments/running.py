"""Running a study. Batches are taken in strictly the order that they were handed out.

So sums come out the same wherever they ran, and a study that is stopped holds each arm's first
seeds, not the quickest ones, which would flatter it.
"""

import itertools
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait

import numpy as np

from rlcore.agents.registry import find_algorithm
from rlcore.experiments.answers import Answers
from rlcore.experiments.plan import Plan
from rlcore.experiments.pools import Pool, open_pool
from rlcore.experiments.results import SUMMARY, Results, failed_summary
from rlcore.experiments.study import Study
from rlcore.experiments.trials import Batch
from rlcore.validation import TrainingError

WORK_IN_A_BATCH = 1_000_000  # table updates: some tens of milliseconds
MOST_SEEDS_IN_A_BATCH = 25
BATCHES_AHEAD = 8  # for each worker, so that one slow batch leaves none idle
STATES_AHEAD = 2**22  # but each that waits its turn holds a board
TRIES = 3  # for a batch whose process dies


def run_study(
    study: Study,
    *,
    executor: Executor | None = None,
    scheduler: str | None = None,
    stop: threading.Event | None = None,
    on_progress: Callable[[], None] | None = None,
    give_way: Callable[[], None] | None = None,
    processes: int | None = None,
) -> None:
    """Run whatever the study lacks, until that is done or `stop` is set.

    This process's threads call `give_way` every few milliseconds; it may sleep. Deep methods get
    at most so many `processes`.
    """
    stop, answers = stop or threading.Event(), Answers()
    deaths, done_at_last_death = 0, -1
    while study.done < study.total and not stop.is_set():
        try:
            with open_pool(
                study.total - study.done, executor, scheduler, give_way, processes
            ) as pool:
                for batch, results in _in_order(pool, _batches(study, answers), stop):
                    study.add(batch.arm, results)
                    if on_progress:
                        on_progress()
        except BrokenExecutor:
            if executor:
                raise
            deaths = 1 + deaths * (study.done == done_at_last_death)
            if deaths == TRIES:
                batch = next(_batches(study, answers))
                study.add(batch.arm, _killer(batch))
            done_at_last_death = study.done if deaths < TRIES else -1


def _in_order(
    pool: Pool, batches: Iterator[Batch], stop: threading.Event
) -> Iterator[tuple[Batch, Results]]:
    pending: deque[tuple[Batch, Future[Results]]] = deque()
    try:
        while not stop.is_set():
            while _has_room(pool, pending) and (batch := next(batches, None)):
                pending.append((batch, pool.submit(batch)))
            if not pending:
                return
            batch, future = pending[0]
            if wait([future], timeout=0.05).done or future.cancelled():
                pending.popleft()
                yield batch, _results(pool, batch, future)
    finally:
        for _, future in pending:
            pool.give_up(future)


def _has_room(pool: Pool, pending: deque[tuple[Batch, Future[Results]]]) -> bool:
    if not pending:
        return True
    ahead = min(BATCHES_AHEAD * pool.width(), STATES_AHEAD // pending[0][0].spec.world.n_states)
    return len(pending) < max(ahead, pool.width())


def _results(pool: Pool, batch: Batch, future: Future[Results]) -> Results:
    try:
        return future.result()
    except pool.deaths:
        return _killer(batch)
    except CancelledError:
        raise TrainingError("the workers gave the study up; was their scheduler stopped?") from None


def _killer(batch: Batch) -> Results:
    summaries = np.array([failed_summary()] * batch.seeds, SUMMARY)
    return Results(summaries, ("its process kept dying; is memory short?",) * batch.seeds)


def _batches(study: Study, answers: Answers) -> Iterator[Batch]:
    """Those yet to run, seed by seed, so that all arms fill in together."""
    plan = study.plan
    sizes = [_batch_size(plan, arm) for arm in range(len(plan.arms))]
    places = [
        zip(range(study.seeds_done(arm), plan.seeds, size), itertools.repeat(arm))
        for arm, size in enumerate(sizes)
    ]
    for first, arm in sorted(itertools.chain(*places)):
        spec, count = plan.spec(arm, plan.first_seed + first), min(sizes[arm], plan.seeds - first)
        yield Batch(arm, spec, count, plan.points, answers)


def _batch_size(plan: Plan, index: int) -> int:
    """It depends on the plan alone, as the order of sums does on it."""
    arm = plan.arms[index]
    algorithm = find_algorithm(arm.algorithm)
    if algorithm.is_deep or algorithm.step != "move":
        return 1
    work = plan.work(index) + 100 * plan.worlds[arm.world].n_states  # with its grades
    return max(1, min(WORK_IN_A_BATCH // work, MOST_SEEDS_IN_A_BATCH, plan.seeds // 4))
