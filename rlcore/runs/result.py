"""What `train` returns."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from rlcore.mdp.model import MDP
from rlcore.mdp.players import Player
from rlcore.mdp.sampling import require_start
from rlcore.mdp.senses import adapted
from rlcore.pictured import Pictured
from rlcore.runs.episode import Episode, last_episode
from rlcore.runs.records import Rows
from rlcore.runs.run import Run
from rlcore.runs.snapshot import Judges, Mark, Snapshot, judge_for, mark
from rlcore.runs.timeline import Timeline
from rlcore.validation import InputError


class Result(Snapshot, Pictured):
    """A run's last Snapshot together with its History."""

    def __init__(self, run: Run) -> None:
        super().__init__(run.spec, run.capture(), judge_for(run.era, run.solution))
        self._run, self.history = run, run.history()
        self.first_episode = self.history.first_episode
        self.returns, self.lengths = self.history.returns, self.history.lengths

    @cached_property
    def curve(self) -> Rows:
        return self.history.curves.episode_rows()

    @cached_property
    def sweeps(self) -> Rows:
        return self.history.curves.sweep_rows()

    @cached_property
    def updates(self) -> Rows:
        return self.history.curves.update_rows()

    @cached_property
    def grades(self) -> list[Mark]:
        """The policy's true value along the way. Training skips it, so this replays the run."""
        run, judges, marks = self._run.anew(self.spec), Judges(), []
        while True:
            judge = judges.of(run.era, run.solution)
            marks.append(mark(judge, run.capture(), self.algorithm.estimates))
            if run.steps >= self.steps:
                return marks
            run.advance(min(run.next_mark(run.steps), self.steps) - run.steps)

    @cached_property
    def last_episode(self) -> Episode | None:
        """Step by step, with its returns and its probability. This too replays the run."""
        return last_episode(Timeline(self._run))

    def player_for(self, mdp: MDP) -> Player:
        """The trained agent, to be played in its own world or one like it."""
        require_start(mdp)
        if fault := self.mdp.world.mismatch(mdp.world):
            raise InputError(f"{fault} must be as in training", ("world",))
        player = self._run.player()
        return replace(player, senses=adapted(player.senses, mdp))

    def to_dict(self) -> dict[str, Any]:
        return {"spec": self.spec.model_dump()} | super().to_dict() | self.history.to_dict()

    def __repr__(self) -> str:
        counts = f"{self.steps:,} steps, {self.episodes:,} episodes"
        return f"<Result: {self.spec.algorithm}, seed {self.seed}, {counts}>"
