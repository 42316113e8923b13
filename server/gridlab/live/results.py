"""A run's results as of its last step, in memory; and the same as an archive."""

from dataclasses import dataclass

from gridlab.live.grader import Graded
from gridlab.live.lanes import is_small
from gridlab.live.solutions import Solutions
from gridlab.store.archive import Archive, LastFrame, Prints
from gridlab.store.runs import RunRecord
from rlcore.exact.grade import Grade, Judge
from rlcore.runs.records import History
from rlcore.runs.snapshot import Mark, Snapshot, judge_for


@dataclass(frozen=True)
class Results:
    snapshot: Snapshot
    history: History
    marks: list[Mark]
    prints: Prints
    grade: Graded | None


def to_archive(record: RunRecord, results: Results) -> Archive:
    """For a worker thread."""
    snapshot = results.snapshot
    return Archive(
        spec=snapshot.spec,
        name=record.name,
        status=record.status if record.status in ("finished", "failed") else "stopped",
        error=record.error if record.status == "failed" else None,
        history=results.history,
        marks=results.marks,
        prints=results.prints,
        grade=results.grade,
        last=LastFrame(snapshot.capture, snapshot.moves, snapshot.route, snapshot.explanation),
    )


def from_archive(archive: Archive, solutions: Solutions) -> Results:
    """For a worker thread."""
    era = archive.last.capture.era
    judge = judge_for(era, solutions.of(era.world))
    # A small world's frames are made on the event loop, where no solve may happen. A large one is
    # solved only if a frame is to show the truth.
    if is_small(era.world):
        judge.solve()
    snapshot = _StoredSnapshot(archive, judge)
    return Results(snapshot, archive.history, archive.marks, archive.prints, archive.grade)


class _StoredSnapshot(Snapshot):
    """Has what was recorded, in place of working it out again."""

    def __init__(self, archive: Archive, judge: Judge) -> None:
        last = archive.last
        super().__init__(archive.spec, last.capture, judge)
        self.moves, self.route, self.explanation = last.moves, last.route, last.explanation
        grade = dict(archive.grade or {})
        self.has_memory = grade.get("estimated", False)
        if grade.pop("step", None) == self.steps:
            self.advice = grade.pop("advice")
            self.grade = Grade(**grade)
