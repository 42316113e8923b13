"""One seed's curves, regret and first goal, read off its moves as it goes, in bounded memory.

A curve has a point at each *knot*: a count of steps or of episodes that is the same for all seeds.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints, Records, Singles
from rlcore.kernels import inline, kernel
from rlcore.mdp.model import MDP
from rlcore.mdp.sampling import Environment, elapsed
from rlcore.mdp.trail import pair_of
from rlcore.runs.events import MAX_BUDGET

ROUNDING = 1e-12  # an episode's regret that is no more than this is none
SERIES = RETURN, LENGTH, CUMULATIVE = range(3)
_SUMS = np.dtype(
    [(name, "i8") for name in ("steps", "episodes", "ended_at", "origin", "first_goal")]
    + [(name, "f8") for name in ("total", "returns", "regret", "shortfall", "discount")]
)
# The next knot; the first with no episode yet; and the episodes that have ended since the last.
_PEN = np.dtype([(name, "i8") for name in ("next", "blank", "count", "steps")] + [("sum", "f8")])


@lru_cache(maxsize=64)
def knots(end: int | None, points: int) -> Ints:
    """Evenly spread up to an end that is known beforehand; otherwise ever further apart."""
    if end is not None:
        return np.append(np.arange(0, end, math.ceil(end / points))[1:], end)
    counts = [1]
    while counts[-1] < MAX_BUDGET:
        counts.append(counts[-1] + max(1, counts[-1] * 5 // points))
    return np.array(counts)


class _Line(NamedTuple):
    knots: Ints
    series: Singles  # [SERIES, knots]
    pen: Records  # [1]


class Tally:
    def __init__(self, step_knots: Ints, episode_knots: Ints) -> None:
        self._sums = np.zeros(1, _SUMS)
        self._lines = tuple(
            _Line(each, np.empty((len(SERIES), len(each)), np.float32), np.zeros(1, _PEN))
            for each in (step_knots, episode_knots)
        )

    def read(self, env: Environment, mdp: MDP, best: Floats) -> None:
        """Take in the moves since the last call, which must all be in the trail, and in one world.

        `best` [S] is what an episode that begins in each state is measured against.
        """
        books = env.trail, env.episodes, *elapsed(env)
        rules = mdp.outcomes.first, mdp.outcomes.next_state, mdp.starts
        _read(*books, *rules, mdp.n_actions, mdp.gamma, best, self._sums, *self._lines)

    @property
    def first_goal(self) -> int | None:
        """The step at which an episode that began at a start first ended in a goal."""
        return int(self._sums[0]["first_goal"]) or None

    def totals(self) -> tuple[float, float]:
        """The regret and mean return of the episodes that have ended; NaN if none has."""
        sums = self._sums[0]
        if not sums["episodes"]:
            return math.nan, math.nan
        regret = float(sums["regret"]) * (abs(sums["regret"]) > ROUNDING * sums["episodes"])
        return float(regret) + 0.0, float(sums["returns"] / sums["episodes"])

    def curves(self) -> list[Singles]:
        """[SERIES, the knots reached] by step, and by episode."""
        curves = []
        for _, series, pen in self._lines:
            reached, blank = pen[0]["next"], pen[0]["blank"]
            # The last episode is still under way, so the one before it stands.
            series[:CUMULATIVE, blank:reached] = (
                series[:CUMULATIVE, blank - 1, None] if blank else np.nan
            )
            curves.append(series[:, :reached])
        return curves


@kernel
def _read(
    trail: Records,
    episodes: Records,
    until_step: int,
    until_episode: int,
    first_outcome: Ints,
    next_state: Ints,
    starts: Ints,
    n_actions: int,
    gamma: float,
    best: Floats,
    all_sums: Records,
    by_step: _Line,
    by_episode: _Line,
) -> None:
    sums, mask = all_sums[0], len(trail) - 1
    while True:
        step, stop = sums["steps"], until_step
        if sums["episodes"] < until_episode:
            episode = episodes[sums["episodes"] % len(episodes)]
            stop = sums["ended_at"] + episode["length"]
            if step == stop:
                _end_episode(sums, episode, by_step, by_episode)
                continue
        stop = min(stop, _draw(by_step, step, sums["total"]))
        if step == until_step:
            return
        if step == sums["ended_at"]:
            state = pair_of(first_outcome, trail[step & mask]["outcome"]) // n_actions
            sums["origin"], sums["shortfall"], sums["discount"] = state, best[state], 1.0
        total, shortfall, discount = sums["total"], sums["shortfall"], sums["discount"]
        for each in range(step, stop):
            reward = trail[np.uint64(each & mask)]["reward"]
            total, shortfall = total + reward, shortfall - discount * reward
            discount = gamma * discount if discount > 1e-200 else 0.0  # denormals are slow
        sums["steps"], sums["total"] = stop, total
        sums["shortfall"], sums["discount"] = shortfall, discount
        # The state after a goal has the number S.
        if not sums["first_goal"] and next_state[trail[(stop - 1) & mask]["outcome"]] == len(best):
            for start in starts:
                if start == sums["origin"]:
                    sums["first_goal"] = stop


@inline
def _end_episode(sums: np.void, episode: np.void, by_step: _Line, by_episode: _Line) -> None:
    sums["episodes"] += 1
    sums["ended_at"] = sums["steps"]
    sums["returns"] += episode["earned"]
    sums["regret"] += sums["shortfall"]
    for _, series, pens in (by_step, by_episode):
        pen = pens[0]
        # Where no episode ended, the curve shows the one that was under way.
        for knot in range(pen["blank"], pen["next"]):
            series[RETURN, knot], series[LENGTH, knot] = episode["earned"], episode["length"]
        pen["blank"] = pen["next"]
        pen["count"] += 1
        pen["sum"] += episode["earned"]
        pen["steps"] += episode["length"]
    _draw(by_episode, sums["episodes"], sums["total"])


@inline
def _draw(line: _Line, count: int, total: float) -> int:
    """Add a point if `count` is at a knot. Returns the next knot."""
    pen, series = line.pen[0], line.series
    knot = pen["next"]
    if knot < len(line.knots) and count == line.knots[knot]:
        series[CUMULATIVE, knot] = total
        if pen["count"]:
            series[RETURN, knot] = pen["sum"] / pen["count"]
            series[LENGTH, knot] = pen["steps"] / pen["count"]
            pen["blank"], pen["count"], pen["sum"], pen["steps"] = knot + 1, 0, 0.0, 0
        pen["next"] = knot = knot + 1
    return int(line.knots[knot]) if knot < len(line.knots) else MAX_BUDGET
