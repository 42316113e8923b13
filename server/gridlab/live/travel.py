"""Changing a run on its way: events, a longer budget, and forks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from gridlab.live.roster import Roster
from gridlab.live.sites import LostError
from gridlab.live.steered import SteeredRun
from gridlab.store.runs import Origin, RunRecord
from gridlab.store.schema import new_id, now
from rlcore.runs.events import (
    MAX_BUDGET,
    Era,
    Event,
    ParamsChanged,
    Steered,
    WorldChanged,
    varied_world,
)
from rlcore.runs.spec import Solve, Spec, check_event
from rlcore.runs.timeline import until
from rlcore.worlds.moves import Move

MakeEvent = Callable[[Era, int], Event]


async def set_params(roster: Roster, run: SteeredRun, params: dict[str, Any]) -> SteeredRun:
    return await _change(roster, run, lambda _, step: ParamsChanged(step=step, params=params))


async def set_world(roster: Roster, run: SteeredRun, fields: dict[str, Any]) -> SteeredRun:
    def make(era: Era, step: int) -> Event:
        return WorldChanged(step=step, world=varied_world(era.world, fields))

    return await _change(roster, run, make)


async def steer(roster: Roster, run: SteeredRun, action: Move) -> SteeredRun:
    """Pause, with this action to be taken in the next step."""
    return await _change(roster, run, lambda _, step: Steered(step=step, action=action), pause=True)


async def fork(roster: Roster, run: SteeredRun, owner: str) -> SteeredRun:
    async with run.held(replayed=False):
        child = await _branch(roster, run, until(run.spec, run.steps), owner, paused=True)
    await child.refresh()
    return child


async def go_on(roster: Roster, run: SteeredRun, steps: int | None, episodes: int | None) -> None:
    """Play on from the last step: for so many more, or else as the budget suggests."""
    roster.check_change(run, run.speed, paused=False, is_back=run.ending is not None)
    if run.steps < run.last_step:
        await run.seek(run.last_step)
    async with run.held():
        assert run.trainer is not None
        head, spec = run.trainer.progress, run.spec
        if steps or episodes:
            spec = _with_budget(
                spec, steps and head.reached + steps, episodes and head.reached_episodes + episodes
            )
        elif head.finished:
            spec = _as_much_again(spec, head.reached, head.reached_episodes)
        await run.amend(spec)
    await run.resume()


async def _change(
    roster: Roster, run: SteeredRun, make: MakeEvent, pause: bool = False
) -> SteeredRun:
    """Returns the run that it took effect on: a fork, if the present step is in the past."""
    lane = roster.lanes.solving(run.spec.world)
    check = partial(_checked, make, roster.solutions.of)
    # Beforehand, so that the run plays on while a new world is solved.
    era, event = await lane.do(partial(check, run.spec, run.steps))
    async with run.held():
        if vars(run.spec.era_at(run.steps)) != vars(era):
            era, event = await lane.do(partial(check, run.spec, run.steps))
        is_past = run.steps < run.last_step
        base = until(run.spec, run.steps) if is_past else _with_room(run)
        spec = base.with_event(event.model_copy(update={"step": run.steps}))
        if is_past:
            subject = await _branch(roster, run, spec, run.owner, run.paused or pause)
        else:
            if run.ending:
                roster.check_change(run, run.speed, paused=True, is_back=True)
            await (subject := run).amend(spec)
            run.paused |= pause
    await subject.refresh()
    return subject


def _checked(make: MakeEvent, solve: Solve, spec: Spec, step: int) -> tuple[Era, Event]:
    """For a worker thread: the era at that step, and an event that can happen in it."""
    event = make(era := spec.era_at(step), step)
    event = check_event(spec.algorithm, solve(era.world).mdp, era, event, solve)
    _ = solve(era.after(event).world).optimum
    return era, event


async def _branch(
    roster: Roster, run: SteeredRun, spec: Spec, owner: str, paused: bool
) -> SteeredRun:
    """For whoever holds `run`."""
    step, episodes, grader, inheritance = run.steps, run.episodes, run.grader, None
    record = RunRecord(
        new_id(), now(), spec, None, None, run.speed, "paused" if paused else "queued"
    )
    record = replace(record, steps=step, episodes=episodes, last_step=step, owner=owner)
    if run.trainer:
        with suppress(LostError):  # then the fork replays from the start
            inheritance = await run.trainer.branch(spec, step, episodes)
    child = roster.admit(replace(record, forked_from=Origin(run.id, step)), run.solution)
    assert isinstance(child, SteeredRun)
    if not run.diverged:
        child.inheritance, child.site = inheritance, run.site if inheritance else None
        child.prints = {at: each for at, each in run.prints.items() if at <= step}
        shared = step - (spec.events != until(run.spec, step).events)  # a change is graded anew
        child.grader.marks = [mark for mark in grader.marks if mark.step <= shared]
        child.grader.backlog = [each for each in grader.backlog if each.steps <= shared]
    await roster.launch(child)
    return child


def _with_room(run: SteeredRun) -> Spec:
    """Its spec, so that a finished run has steps left in which to learn from a change."""
    spec = run.spec
    if run.ending != "finished":
        return spec
    if run.steps == spec.steps or (spec.episodes is not None and run.episodes >= spec.episodes):
        return _as_much_again(spec, run.steps, run.episodes)
    return _with_budget(spec, spec.steps, spec.episodes)  # it converged, or was optimal


def _as_much_again(spec: Spec, steps: int, episodes: int) -> Spec:
    if spec.episodes is None or episodes < spec.episodes:
        return _with_budget(spec, max(1, 2 * steps), spec.episodes)
    most_steps = None if spec.steps is None else max(1, spec.steps, 2 * steps)
    return _with_budget(spec, most_steps, max(1, 2 * episodes))


def _with_budget(spec: Spec, steps: int | None, episodes: int | None) -> Spec:
    budget = {"steps": steps, "episodes": episodes}
    capped = {name: count and min(count, MAX_BUDGET) for name, count in budget.items()}
    return spec.model_copy(update=capped | {"stop_when_optimal": False})
