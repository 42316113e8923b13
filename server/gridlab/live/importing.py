"""Opening a run from another Gridlab. It must be one that this server could have made."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridlab.live.given import own_spec
from gridlab.live.results import from_archive
from gridlab.live.roster import AnyRun, Roster
from gridlab.store.archive import Archive
from gridlab.store.runs import RunRecord
from gridlab.store.schema import new_id, now
from gridlab.store.unpacking import read_archive
from rlcore import InputError
from rlcore.agents.algorithm import Pair, PlanningAlgorithm
from rlcore.agents.own import OWN
from rlcore.agents.registry import algorithm_of_run
from rlcore.mdp.sampling import require_start
from rlcore.runs.records import Capture
from rlcore.runs.spec import Spec, Wish, resolve


async def import_run(roster: Roster, content: bytes, owner: str) -> AnyRun:
    def admit(spec: Spec) -> Spec:
        roster.quotas.check_world(owner, spec.world)
        solution = roster.solutions.of(spec.world)
        wish = Wish(**{name: getattr(spec, name) for name in Wish.model_fields})
        if spec.algorithm == OWN.id:
            require_start(solution.mdp)
            resolved = own_spec(spec.world, is_one_table=spec.steps == 0)
        else:
            resolved = resolve(solution.mdp, wish)
        roster.check_size(resolved, solution)
        return resolved

    def unpack() -> Archive:
        try:
            archive = read_archive(content, roster.limits.body_mb * 2**20, admit)
            if fault := next(_faults(archive), None):
                raise InputError(f"it is damaged: {fault}")
        except InputError as error:
            raise InputError(f"this file cannot be opened: {error}") from None
        return archive

    archive = await roster.lanes.files.do(unpack)
    lane, last = roster.lanes.solving(archive.spec.world), archive.last.capture
    results = await lane.do(lambda: from_archive(archive, roster.solutions))
    record = RunRecord(
        new_id(), now(), archive.spec, archive.name or None, None, None, archive.status
    )
    record = replace(record, error=archive.error, grade=archive.grade, episodes=last.episodes)
    record = replace(record, steps=last.steps, last_step=last.steps, owner=owner)
    await roster.keep(record, results, is_new=True)
    return roster.remember(record)


def _faults(archive: Archive) -> Iterator[str]:
    """Kernels check no bounds, and the page believes what it is told."""
    spec, capture, history = archive.spec, archive.last.capture, archive.history
    algorithm, tables, world = algorithm_of_run(spec.algorithm), capture.tables, spec.world
    if spec.steps is not None and capture.steps > spec.steps:
        yield "it has more steps than its budget"
    for name, chances in (("policy", tables.policy), ("behavior", tables.behavior)):
        if not ((chances >= 0).all() and np.allclose(chances.sum(axis=1), 1)):
            yield f"its {name}'s chances do not add up to 1"
    if tables.layers.keys() - algorithm.layers.keys():
        yield f"it has a layer that {algorithm.name} has not"
    if (history.curves.updates or {}).keys() - {"step", *algorithm.metrics}:
        yield f"it has a curve that {algorithm.name} has not"
    if isinstance(algorithm, PlanningAlgorithm):
        has_change = np.shape(tables.layers.get("change", 0)) == tables.values.shape
        if not (has_change and isinstance(capture.metrics.get("delta"), float | int)):
            yield "it lacks the change that its last sweep made"
        if not _can_explain(algorithm, capture):
            yield "it lacks what explains its next step"
    cells = np.concatenate([archive.last.route.cells, _cells_moved(archive)])
    if (capture.state or 0) >= world.n_states or (
        (cells < 0) | (cells >= (world.rows, world.cols))
    ).any():
        yield "its agent is outside its world"
    buckets = (
        each for each in (history.curves.episodes, history.curves.sweeps) if each is not None
    )
    if len(history.returns) != len(history.lengths) or any((b["count"] < 1).any() for b in buckets):
        yield "its returns and curves do not add up"
    steps = [-1, *(mark.step for mark in archive.marks)]
    if steps != sorted(set(steps)) or steps[-1] > capture.steps:
        yield "its grades are out of order"


def _can_explain(algorithm: PlanningAlgorithm, capture: Capture) -> bool:
    """Only the algorithm's working knows which layers and metrics it reads, and their shapes."""
    pair = Pair(0, 0, capture.tables, capture.metrics, capture.era.params)
    try:
        numbers = algorithm.working(pair).values() if algorithm.working else ()
    except LookupError, TypeError, ValueError:
        return False
    return all(isinstance(number, float | int) for number in numbers)


def _cells_moved(archive: Archive) -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
    cells = [(move.cell, move.landed, move.to) for move in archive.last.moves]
    return np.array(cells, np.float64).reshape(-1, 2)
