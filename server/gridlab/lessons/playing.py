"""Playing a lesson as the page would, and holding its claims against what comes of it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import isfinite
from statistics import fmean
from typing import Any

import orjson

from gridlab.encoding import to_json
from gridlab.lessons.blocks import LessonError
from gridlab.lessons.matrix import matrix_of
from gridlab.lessons.model import Claim, Lesson, LessonRun, LessonSetup, LessonStep, LessonStudy
from gridlab.lessons.staging import change_of, spec_of, wish_of
from rlcore import InputError
from rlcore.exact.solution import Solution
from rlcore.experiments.plan import make_plan
from rlcore.experiments.running import run_study
from rlcore.experiments.study import Study
from rlcore.mdp.by_hand import play_by_hand
from rlcore.runs.events import MAX_BUDGET
from rlcore.runs.kinds import start_run
from rlcore.runs.result import Result
from rlcore.runs.run import Run
from rlcore.runs.spec import solve_afresh

RECENT = 100
Facts = Callable[[], dict[str, Any]]


@dataclass(frozen=True)
class Finding:
    step: int  # counted from 1
    claim: Claim
    found: Any
    above: Any  # the claim's bounds, with any path looked up
    below: Any

    @property
    def holds(self) -> bool:
        claim, found = self.claim, self.found
        if claim.has_equals and not _is_same(found, claim.equals, claim.within):
            return False
        if claim.above is not None and not _is_less(self.above, found):
            return False
        return claim.below is None or _is_less(found, self.below)


def play_lesson(lesson: Lesson) -> Iterator[Finding]:
    player = _Player()
    for number, step in enumerate(lesson.steps, 1):
        line = step.line
        try:
            player.take(step)
            for claim in step.claims:
                line, look_up = claim.line, partial(player.look_up, claim)
                bounds = (
                    look_up(b) if isinstance(b, str) else b for b in (claim.above, claim.below)
                )
                yield Finding(number, claim, look_up(claim.of), *bounds)
        except InputError as error:
            raise LessonError(line, str(error)) from None


class _Player:
    def __init__(self) -> None:
        self._setup: LessonSetup | None = None
        self._solution: Solution | None = None
        self._run: Run | None = None
        self._facts: list[Facts] = []  # for each step, worked out if a claim asks

    def take(self, step: LessonStep) -> None:
        if setup := step.setup:
            self._setup, self._solution = setup, solve_afresh(setup.world)
            self._run = start_run(self._solution, spec_of(setup)) if setup.algorithm else None
        if step.run and self._run:
            _advance(self._run, step.run)
            self._solution = self._run.solution
        if step.compare:
            self._facts.append(cache(partial(_study_facts, step.compare)))
            return
        solution, result, matrix = self._solution, self._run and Result(self._run), None
        if step.matrix and solution:
            matrix = matrix_of(solution.under(step.matrix.policy, step.matrix.epsilon))

        def facts() -> dict[str, Any]:
            known = _run_facts(result) if result else {}
            known |= {"solution": solution.to_dict()} if solution else {}
            return _as_json(known | ({"matrix": matrix} if matrix else {}))

        self._facts.append(cache(facts))

    def look_up(self, claim: Claim, path: str) -> Any:
        names = path.split(".")
        if earlier := re.fullmatch(r"step([0-9]+)", names[0]):
            if not 1 <= (number := int(earlier[1])) <= len(self._facts):
                raise InputError(f"{path}: there is no step {number} so far")
            return _follow(self._facts[number - 1](), names[1:], path)
        return _follow(self._facts[-1]() | self._played(claim), names, path)

    def _played(self, claim: Claim) -> dict[str, Any]:
        if claim.moves is None:
            return {}
        if self._setup is None or self._solution is None:
            raise InputError("no step so far has set up a world to move in")
        start, played = play_by_hand(self._solution.mdp, claim.moves, self._setup.seed)
        return _as_json(vars(played) | {"best_value": self._solution.state_values[start]})


def _advance(run: Run, wish: LessonRun) -> None:
    for kind in ("set_params", "set_world"):
        if event := change_of(kind, wish, run.spec.algorithm, run.era, run.steps):
            run.follow(run.spec.with_event(event))
    if run.finished:
        raise InputError("the run has ended already; give its setup more `steps` or `episodes`")
    run.advance(wish.steps or MAX_BUDGET, wish.episodes or MAX_BUDGET)


def _run_facts(result: Result) -> dict[str, Any]:
    route, lasts = result.route, {"return": result.returns, "length": result.lengths}
    steps = len(route.cells) - 1 if route.arrives else None
    recent = {name: each[-RECENT:].mean() if len(each) else None for name, each in lasts.items()}
    facts = result.to_dict()
    known = {"route": vars(route) | {"steps": steps}, "recent": recent}
    return facts | known | {"average": _averages(facts["updates"])}


def _averages(rows: list[dict[str, float]]) -> dict[str, float]:
    """Of each of the method's own curves: far steadier than its last point."""
    names = rows[0] if rows else ()
    known = {name: [row[name] for row in rows if isfinite(row[name])] for name in names}
    return {name: fmean(points) for name, points in known.items() if points}


def _study_facts(wish: LessonStudy) -> dict[str, Any]:
    run_study(study := Study(make_plan(wish.world, wish_of(wish))))
    return _as_json(vars(study.table()))


def _as_json(facts: dict[str, Any]) -> dict[str, Any]:
    return dict(orjson.loads(to_json(facts)))


def _follow(found: Any, names: list[str], path: str) -> Any:
    for name in names:
        if isinstance(found, dict):
            if name not in found:
                raise InputError(f"{path}: there is no {name!r} among {', '.join(found) or 'none'}")
            found = found[name]
        elif isinstance(found, list) and re.fullmatch("-?[0-9]+", name):
            if not -len(found) <= int(name) < len(found):
                raise InputError(f"{path}: there is no entry {name} among {len(found)}")
            found = found[int(name)]
        else:
            raise InputError(f"{path}: {found!r:.40} has no {name!r}")
    return found["value"] if isinstance(found, dict) and "standing" in found else found


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_less(low: Any, high: Any) -> bool:
    return _is_number(low) and _is_number(high) and bool(low < high)


def _is_same(found: Any, wanted: Any, within: float) -> bool:
    if _is_number(found) and _is_number(wanted):
        return bool(abs(found - wanted) <= within)
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return all(_is_same(*pair, within) for pair in zip(found, wanted, strict=True))
    return type(found) is type(wanted) and bool(found == wanted)
