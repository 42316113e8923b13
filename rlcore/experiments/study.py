"""A Study: a plan, the results so far, and the ways to read them."""

import io
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from rlcore.experiments import tidy
from rlcore.experiments.exports import PlotWish, format_of
from rlcore.experiments.judging import make_table
from rlcore.experiments.plan import Plan
from rlcore.experiments.report import (
    METRICS,
    STATISTICS,
    Axis,
    Board,
    Curve,
    Metric,
    RunSummary,
    Statistic,
    Table,
)
from rlcore.experiments.results import NEVER, Results, stack
from rlcore.experiments.statistics import bootstrap, share_interval
from rlcore.experiments.tally import CUMULATIVE, LENGTH, RETURN
from rlcore.experiments.trials import knots_of
from rlcore.pictured import Pictured
from rlcore.validation import InputError, unknown
from rlcore.worlds.loading import PathLike, write_file

if TYPE_CHECKING:
    from rlcore.experiments.plots.figures import Plot

_SERIES = {"return": RETURN, "length": LENGTH, "cumulative_reward": CUMULATIVE}


class Study(Pictured):
    """One thread may add results while others read."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.total = plan, len(plan.arms) * plan.seeds
        self.axis: Axis = "episode" if any(arm.episodes for arm in plan.arms) else "step"
        self._results = [Results()] * len(plan.arms)

    @property
    def done(self) -> int:
        """Runs that have finished or failed."""
        return sum(map(len, self._results))

    def seeds_done(self, arm: int) -> int:
        return len(self._results[arm])

    def add(self, arm: int, results: Results) -> None:
        """Those of the arm's next seeds."""
        self._results[arm] += results

    @property
    def runs(self) -> list[RunSummary]:
        """By arm, then by seed."""
        return [run for arm in range(len(self.plan.arms)) for run in self.runs_of(arm)]

    def runs_of(self, arm: int) -> Iterator[RunSummary]:
        results, chosen = self._results[self.plan.check_arm(arm)], self.plan.arms[arm]
        errors, summaries = iter(results.errors), results.summaries.tolist()
        for index in range(self.plan.seeds):
            who = arm, chosen.label, chosen.algorithm, chosen.at, self.plan.first_seed + index
            if index >= len(summaries):
                nan = math.nan
                yield RunSummary(*who, "unfinished", None, 0, 0, nan, False, None, nan, nan, None)
                continue
            failed, optimal, steps, episodes, reached, *rest = summaries[index]
            _, value, _, regret, mean, found = rest
            yield RunSummary(
                *who,
                status="failed" if failed else "finished",
                error=next(errors) if failed else None,
                steps=steps,
                episodes=episodes,
                policy_value=value,
                optimal=optimal,
                steps_to_optimal=None if reached == NEVER else reached,
                regret=regret,
                mean_return=mean,
                steps_to_goal=found if found > 0 else None,
                estimated=results.estimated and not failed,
            )

    def table(self, statistic: Statistic = "mean") -> Table:
        _check("statistic", statistic, STATISTICS)
        return make_table(self.plan, list(self._results), statistic)

    def curve(
        self,
        arm: int,
        metric: Metric = "return",
        by: Axis | None = None,
        statistic: Statistic = "mean",
    ) -> Curve:
        """A point is of the episodes that ended since the one before, or else the one under way."""
        _check("metric", metric, METRICS)
        _check("axis", by := by or self.axis, ("step", "episode"))
        _check("statistic", statistic, STATISTICS)
        results, chosen = self._results[self.plan.check_arm(arm)], self.plan.arms[arm]
        counts = knots_of(chosen.steps, chosen.episodes, self.plan.points)[by == "episode"]
        knots = counts.astype(np.float64)
        if not results.finished:
            return Curve(arm, 0, *np.empty((4, 0)))
        if metric == "reached":
            summaries = results.summaries
            x = knots[: np.append(0, knots).searchsorted(summaries[f"{by}s"].max())]
            firsts = summaries[f"{by}s_to_optimal"]
            share = np.sort(firsts[firsts != NEVER]).searchsorted(x, "right") / len(results)
            return Curve(arm, len(results), x, share, *share_interval(share, len(results)))
        curves = stack(results.by_episode if by == "episode" else results.by_step)
        drawn = bootstrap(curves[:, _SERIES[metric]].T.astype(np.float64), statistic)
        return Curve(
            arm, drawn.seeds, knots[: len(drawn.value)], drawn.value.copy(), *drawn.interval()
        )

    def board(self, arm: int) -> Board:
        results = self._results[self.plan.check_arm(arm)]
        if not results.finished:
            world = self.plan.worlds[self.plan.arms[arm].world]
            blank = np.full((world.rows, world.cols, len(world.moves)), np.nan)
            return Board(arm, 0, blank[..., 0].copy(), None, blank)
        means = {name: total / results.finished for name, total in results.sums.items()}
        return Board(arm, results.finished, means["values"], means.get("visits"), means["policy"])

    def to_dict(self, statistic: Statistic = "mean") -> dict[str, Any]:
        table, runs = asdict(self.table(statistic)), list(map(asdict, self.runs))
        return {"plan": self.plan.model_dump(), "table": table, "runs": runs}

    def plot(self, path: PathLike | None = None, **choices: Any) -> Plot:
        """A matplotlib figure, also written to `path` (`.svg`, `.png` or `.pdf`) if given.

        The choices are `kind` ("curves", or for a sweep "lines" or "heatmap"), `statistic` and
        `title`; for curves `metric`, `by` and `arms`; for the others `measure`.
        """
        from rlcore.experiments import plots

        plot = plots.draw(self, PlotWish.parse(choices))
        if path is not None:
            write_file(path, plot.render(format_of(path)))
        return plot

    def to_csv(self, path: PathLike, sheet: tidy.Sheet = "runs", **choices: Any) -> None:
        """Write its "runs", "table" or "curves" as tidy CSV. The choices are those of `plot`."""
        write_file(path, tidy.to_csv(self, sheet, PlotWish.parse(choices)))

    def _repr_html_(self) -> str:
        from rlcore.experiments.notebook import to_html

        return to_html(self)

    def to_bytes(self) -> bytes:
        """Its results so far, as NumPy's `.npz`."""
        arrays: dict[str, Any] = {
            f"{arm}/{name}": array
            for arm, results in enumerate(list(self._results))
            for name, array in results.to_arrays().items()
        }
        np.savez(file := io.BytesIO(), allow_pickle=False, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, plan: Plan, data: bytes) -> Self:
        study, arms = cls(plan), defaultdict[int, dict[str, Any]](dict)
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            for key, array in arrays.items():
                arm, name = key.split("/")
                arms[int(arm)][name] = array
        for index, each in arms.items():
            study.add(index, Results.from_arrays(each))
        return study

    def __repr__(self) -> str:
        labels = " · ".join(dict.fromkeys(arm.label for arm in self.plan.arms))
        return f"<Study: {labels}; {self.done:,} of {self.total:,} runs>"


def _check(what: str, given: str, known: Any) -> None:
    if given not in known:
        raise InputError(unknown(what, given, known))
