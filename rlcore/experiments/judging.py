"""A study's table: each arm's measures with intervals, and who is ahead by more than noise."""

import math
from collections import ChainMap, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Literal

import numpy as np

from rlcore.agents.registry import find_algorithm
from rlcore.arrays import Floats
from rlcore.experiments.plan import Plan
from rlcore.experiments.ranking import Ranking, verdict
from rlcore.experiments.report import MEASURES, WAITS, Estimate, Measure, Row, Statistic, Table
from rlcore.experiments.results import MOOT, NEVER, Results
from rlcore.experiments.statistics import (
    Bootstrap,
    Centre,
    bootstrap,
    share_interval,
)
from rlcore.experiments.words import sight_notes
from rlcore.worlds import World

UNKNOWN = Estimate(math.nan, math.nan, math.nan, None)
_LESS_IS_BETTER = (*WAITS, "regret")


def make_table(plan: Plan, results: list[Results], statistic: Statistic) -> Table:
    columns = {measure: _Column(plan, results, measure, statistic) for measure in MEASURES}
    rows = []
    for index, (arm, each) in enumerate(zip(plan.arms, results, strict=True)):
        ended = each.summaries[~each.summaries["failed"]]
        rows.append(
            Row(
                arm=index,
                label=arm.label,
                at=arm.at,
                step=find_algorithm(arm.algorithm).step,
                finished=each.finished,
                failed=len(each.errors),
                unfinished=plan.seeds - len(each),
                error=next(iter(each.errors), None),
                never_ends=int(np.isnan(ended["policy_value"]).sum()),
                never_arrived=int((ended["steps_to_goal"] == NEVER).sum()),
                ended_optimal=int(ended["optimal"].sum()),
                optimal_value=float(next(iter(ended["optimal_value"]), math.nan)),
                upper_bound=plan.worlds[arm.world].is_hidden,
                estimated=each.estimated,
                **{measure: column.estimate(index) for measure, column in columns.items()},
            )
        )
    statistics = {measure: column.statistic for measure, column in columns.items()}
    verdicts = {measure: text for measure, each in columns.items() if (text := each.verdict())}
    return Table(statistic, statistics, rows, verdicts, list(_notes(plan, rows, columns)))


class _Column:
    """One measure of every arm. Inside, it is a score: more is better, and −∞ ranks last."""

    def __init__(self, plan: Plan, results: list[Results], measure: Measure, asked: Centre) -> None:
        self._plan, self._measure = plan, measure
        self._sign = -1 if measure in _LESS_IS_BETTER else 1
        scores = {arm: self._scores(each) for arm, each in enumerate(results)}
        scores = {arm: each for arm, each in scores.items() if len(each)}
        centre: Centre = "median" if measure in WAITS else "mean" if measure == "reached" else asked
        self._draws = {arm: bootstrap(each[None], centre) for arm, each in scores.items()}
        self.fell_back = centre != "median" and any(
            np.isinf(draw.value[0]) and np.isfinite(scores[arm]).any()
            for arm, draw in self._draws.items()
        )
        if self.fell_back:
            centre = "median"
            self._draws = {arm: bootstrap(each[None], centre) for arm, each in scores.items()}
        self.statistic: Centre | Literal["share"] = "share" if measure == "reached" else centre
        self._rankings = list(map(Ranking, self._fields(results)))
        self._standings = ChainMap(*(each.standings for each in self._rankings))

    def estimate(self, arm: int) -> Estimate:
        if (draw := self._draws.get(arm)) is None:
            return UNKNOWN
        ends = (
            share_interval(draw.value, draw.seeds) if self.statistic == "share" else draw.interval()
        )
        numbers = (self._sign * float(each[0]) for each in (draw.value, *ends[:: self._sign]))
        value, low, high = (each + 0.0 if math.isfinite(each) else math.nan for each in numbers)
        return Estimate(value, low, high, self._standings.get(arm))

    def verdict(self) -> str:
        return verdict(self._plan, self._rankings) if self._rankings else ""

    def _scores(self, results: Results) -> Floats:
        """Empty if the arm has no such measure, as a planner has no regret."""
        summaries, measure = results.summaries, self._measure
        if measure == "reached":
            return np.where(summaries["steps_to_optimal"] != NEVER, 1.0, 0.0)
        scores = self._sign * summaries[measure].astype(np.float64)
        is_known = summaries[measure] >= 0 if measure in WAITS else ~np.isnan(scores)
        if measure == "steps_to_goal" and (summaries[measure] == MOOT).any():
            return scores[:0]
        if measure in ("regret", "mean_return") and results.finished and not is_known.any():
            return scores[:0]
        return np.where(is_known, scores, -np.inf)

    def _fields(self, results: list[Results]) -> Iterator[dict[int, Bootstrap]]:
        """The sets of arms that can be ranked against each other."""
        arms, fields = self._plan.arms, defaultdict[object, dict[int, Bootstrap]](dict)
        for arm, draw in self._draws.items():
            kind: object = None
            if self._measure == "steps_to_optimal":  # a sweep is no move
                kind = find_algorithm(arms[arm].algorithm).step
            elif self._measure in ("policy_value", "regret"):  # which shrink with γ, for one
                kind = arms[arm].world, _ended_in(results[arm], self._plan.worlds[arms[arm].world])
            fields[kind][arm] = draw
        hopeless = 0 if self.statistic == "share" else -np.inf
        for field in [fields["move"]] if "move" in fields else fields.values():
            if len(field) > 1 and any(draw.value[0] > hopeless for draw in field.values()):
                yield field


def _ended_in(results: Results, world: World) -> int:
    """How many of the world's changes its runs saw. A planner may converge before the first."""
    steps = results.summaries["steps"].max() if results.finished else math.inf
    return sum(change.at_step <= steps for change in world.changes)


def _notes(plan: Plan, rows: list[Row], columns: dict[Measure, _Column]) -> Iterator[str]:
    def of_all(count: int) -> str:
        return f"{count:,} of {len(rows) * plan.seeds:,} runs"

    yield from sight_notes(rows)
    if unfinished := sum(row.unfinished for row in rows):
        yield f"{of_all(unfinished)} did not finish. The figures are from the first seeds of each."
    if failed := sum(row.failed for row in rows):
        error = next(row.error for row in rows if row.error)
        yield f"{of_all(failed)} failed, so they rank last and have no curves. The first: {error}"
    if never_ends := sum(row.never_ends for row in rows):
        yield f"In {of_all(never_ends)} the final policy never ends, so it ranks last."
    if never_arrived := sum(row.never_arrived for row in rows):
        yield f"In {of_all(never_arrived)} no episode from the start found a goal; they rank last."
    for measure, column in columns.items():
        if column.fell_back:
            yield f"{MEASURES[measure]} is the median, as some seeds have no value to average."
    if len(plan.worlds) > 1:
        yield "True value and regret are ranked within each world, as their scale depends on it."
    elif len({f"{row.optimal_value:.9g}" for row in rows if row.finished}) > 1:
        yield "Some runs ended before the world had changed, so they are graded in an earlier one."
    if sum(row.step == "move" and bool(plan.arms[row.arm].steps) for row in rows) > 1:
        yield "Regret adds up by episode, so a budget of steps counts against short episodes."
    if len({plan.arms[row.arm].steps for row in rows if row.step == "move"}) > 1:
        yield "A planner kept its own, shorter budget. Give one for all to compare regret."
    if _explore_differently(plan):
        yield "They explore differently, which shows in returns and regret. Try one ε for all."
    if names := dict.fromkeys(arm.label for arm in plan.arms if arm.params.get("exploring_starts")):
        who = "; ".join(names)
        yield f"Episodes begin anywhere (exploring_starts), which changes the returns of {who}."


def _explore_differently(plan: Plan) -> bool:
    """As defaults do: each algorithm's is tuned for its final policy, not for its returns."""
    arms = [arm for arm in plan.arms if arm.at == plan.arms[0].at and "epsilon" in arm.params]
    arms = [arm for arm in arms if not find_algorithm(arm.algorithm).reads_model]
    return any(
        arm.algorithm != other.algorithm and arm.params["epsilon"] != other.params["epsilon"]
        for arm, other in combinations(arms, 2)
    )
