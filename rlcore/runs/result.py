"""What `train` returns."""

from typing import Any

from rlcore.exact.solution import Solution
from rlcore.lazy import lazy
from rlcore.runs.records import Rows
from rlcore.runs.run import Run, start_run
from rlcore.runs.snapshot import Mark, Snapshot, judge_for, mark


class Result(Snapshot):
    """A run's last Snapshot together with its History."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.spec, run.capture(), judge_for(run.spec, Solution(run.mdp)))
        self.history = history = run.history()
        self.first_episode = history.first_episode
        self.returns, self.lengths = history.returns, history.lengths

    @lazy
    def curve(self) -> Rows:
        return self.history.curves.episode_rows()

    @lazy
    def sweeps(self) -> Rows:
        return self.history.curves.sweep_rows()

    @lazy
    def grades(self) -> list[Mark]:
        """The policy's true value along the way. Training skips it, so this replays the run."""
        run, marks = start_run(self.mdp, self.spec), []
        while True:
            marks.append(mark(self.judge, run.capture()))
            if run.steps >= self.steps:
                return marks
            run.advance(min(run.next_mark(run.steps), self.steps) - run.steps)

    def to_dict(self) -> dict[str, Any]:
        return {"spec": self.spec.model_dump()} | super().to_dict() | self.history.to_dict()

    def __repr__(self) -> str:
        counts = f"{self.steps:,} steps, {self.episodes:,} episodes"
        return f"<Result: {self.spec.algorithm}, seed {self.seed}, {counts}>"
