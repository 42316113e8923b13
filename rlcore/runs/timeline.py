"""A run that can go back. The past is replayed from checkpoints, so nothing later is lost."""

import copy
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass

from rlcore.exact import abandon
from rlcore.mdp.sampling import KEPT_EPISODES
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.run import Run
from rlcore.runs.spec import Spec
from rlcore.validation import TrainingError

CHECKPOINT_BYTES = 192 * 2**20
MAX_CHECKPOINTS = 1024
FIRST_GAP = 500_000  # updates, roughly; each checkpoint is worth some 20 ms of replay
LENGTHENING, MOST_GAPS = 8, 3  # so many checkpoints add a first gap to the gap, up to so many
BYTES_PER_UPDATE = 4  # copying so many must not slow training


@dataclass(frozen=True)
class _Checkpoint:
    run: Run  # never advanced; only cloned
    nbytes: int


class Timeline:
    """`head` is the run as far as it has got; `present` is the step on show."""

    def __init__(self, run: Run) -> None:
        self.head = self.present = run
        self.nbytes = 0  # of the checkpoints
        self._checkpoints: list[_Checkpoint] = []
        self._room = CHECKPOINT_BYTES
        # Gathering an offline learner's data again would take longer than any replay.
        is_gathered = run.algorithm.step == "update" and not run.steps
        self._origin = _Checkpoint(*run.clone()) if is_gathered else None
        self._work, self._gap = 0, FIRST_GAP  # since the last checkpoint; between two

    @property
    def spec(self) -> Spec:
        return self.head.spec

    @property
    def is_in_past(self) -> bool:
        return self.present is not self.head

    def advance(self, steps: int = MAX_BUDGET, episodes: int = MAX_BUDGET) -> None:
        """Go forward: through the past by replay, and then by training."""
        until_step, until_episode = self.present.steps + steps, self.present.episodes + episodes
        if self.is_in_past:
            self.present.advance(min(steps, self.head.steps - self.present.steps), episodes)
            if self.present.steps < self.head.steps:
                return
            self.present = self.head
        head = self.head
        while head.steps < until_step and head.episodes < until_episode and not head.finished:
            abandon.check()
            before, room = head.steps, -((self._work - self._gap) // head.cost)
            head.advance(min(until_step - before, max(1, room)), until_episode - head.episodes)
            self._work += (head.steps - before) * head.cost
            if self._work >= self._gap:
                self._save()

    def rewind(self, step: int) -> None:
        """Go to the nearest point from which `advance` leads to this step."""
        if self.must_rewind(step):
            is_past = step < self.head.steps
            self.present = self._restore(self._nearest(step), self.spec) if is_past else self.head

    def must_rewind(self, step: int) -> bool:
        if step >= self.head.steps:
            return self.is_in_past
        return not self._steps_of(self._nearest(step)) <= self.present.steps <= step

    def seek(self, step: int) -> None:
        self.rewind(step)
        self.advance(step - self.present.steps)

    def visit(self, step: int) -> Run:
        """A separate copy of the run at a step that it has reached."""
        run = self._restore(self._nearest(step), self.spec)
        while run.steps < step and not run.finished:
            abandon.check()
            run.advance(min(step - run.steps, 1 + FIRST_GAP // run.cost))
        return run

    def frozen(self) -> Timeline:
        """A view to `visit`, whose present stays where it is while this one moves on."""
        view = copy.copy(self)
        view.head = view.present = self.present.clone()[0]
        return view

    def confine(self, nbytes: int) -> None:
        """Keep the checkpoints within so many bytes. Another thread may be advancing it."""
        self._room = min(nbytes, CHECKPOINT_BYTES)
        if self.nbytes > self._room:
            self._keep(self._checkpoints)

    def follow(self, spec: Spec) -> None:
        """Go on by another spec, which agrees with all that has happened so far."""
        for run in (self.head, self.present):
            run.follow(spec)

    def branch(self, spec: Spec, step: int, episodes: int) -> Timeline:
        """The start of a fork, which has yet to advance to that step and episode."""
        # It must keep its latest episodes one by one: from the head if that has them, or by replay.
        has_them = self.head.episodes <= max(KEPT_EPISODES, episodes)
        return self._branch(spec, step, episodes, has_them)

    def before_failure(self) -> Timeline:
        """Once `advance` has raised a TrainingError: the same up to the last step that does not."""
        run = self.visit(self.head.steps)
        step, episodes = run.steps, run.episodes
        with suppress(TrainingError):
            while not run.finished:
                abandon.check()
                run.advance(1)
                step, episodes = run.steps, run.episodes
        # The failing step may have ended an episode, in the place of the oldest one kept.
        sound = self._branch(self.spec, step, episodes, has_them=episodes < KEPT_EPISODES)
        sound.confine(self._room)
        sound.advance(step - sound.head.steps)
        return sound

    def _branch(self, spec: Spec, step: int, episodes: int, has_them: bool) -> Timeline:
        needs_from = episodes if has_them else episodes - KEPT_EPISODES
        shared = [
            c for c in self._checkpoints if c.run.steps < step and c.run.episodes <= needs_from
        ]
        fork = Timeline(self._restore(shared[-1] if shared else None, spec))
        if shared and has_them:
            fork.head.remember_episodes(self.head)
        fork._gap, fork._origin = self._gap, self._origin
        fork._keep(shared)
        return fork

    def _nearest(self, step: int) -> _Checkpoint | None:
        checkpoints = self._checkpoints
        count = bisect_right(checkpoints, step, key=self._steps_of)
        return checkpoints[count - 1] if count else None

    @staticmethod
    def _steps_of(checkpoint: _Checkpoint | None) -> int:
        return checkpoint.run.steps if checkpoint else 0

    def _restore(self, checkpoint: _Checkpoint | None, spec: Spec) -> Run:
        if (checkpoint := checkpoint or self._origin) is None:
            return self.head.anew(spec)
        run, _ = checkpoint.run.clone()
        run.remember_episodes(None)
        run.follow(spec)
        return run

    def _save(self) -> None:
        run, nbytes = self.head.clone()
        gaps = min(1 + len(self._checkpoints) // LENGTHENING, MOST_GAPS)
        self._work, self._gap = 0, max(self._gap, gaps * FIRST_GAP, nbytes // BYTES_PER_UPDATE)
        self._keep([*self._checkpoints, _Checkpoint(run, nbytes)])

    def _keep(self, checkpoints: list[_Checkpoint]) -> None:
        """When there are too many, every other one goes, and they come half as often."""
        while len(checkpoints) > MAX_CHECKPOINTS or self._size(checkpoints) > self._room:
            checkpoints, self._gap = checkpoints[1::2], 2 * self._gap
        self._checkpoints, self.nbytes = checkpoints, self._size(checkpoints)

    def _size(self, checkpoints: list[_Checkpoint]) -> int:
        """With the earlier worlds that they keep alive, which their solutions about double."""
        worlds = {checkpoint.run.solution for checkpoint in checkpoints} - {self.head.solution}
        return sum(c.nbytes for c in checkpoints) + sum(2 * world.mdp.nbytes for world in worlds)


def until(spec: Spec, step: int) -> Spec:
    """Without its later events. An action belongs to the step after it, which is yet to come."""
    past = [event for event in spec.events if event.step + (event.type == "action") <= step]
    return spec.model_copy(update={"events": past})
