"""Which arm leads in a measure, and whether that is more than noise."""

import numpy as np

from rlcore.experiments.plan import Plan
from rlcore.experiments.report import Standing
from rlcore.experiments.statistics import FEWEST_SEEDS, Bootstrap, is_ahead
from rlcore.experiments.words import title

MOST_NAMED = 3


class Ranking:
    """Of two or more arms that can be compared, by scores in which more is better."""

    def __init__(self, field: dict[int, Bootstrap]) -> None:
        self.leader = max(field, key=lambda arm: field[arm].value[0])
        self.has_enough_seeds = min(draw.seeds for draw in field.values()) >= FEWEST_SEEDS
        best, self.rivals = field[self.leader], len(field) - 1
        others = {arm: draw for arm, draw in field.items() if arm != self.leader}
        self.close = [arm for arm, draw in others.items() if not is_ahead(best, draw, self.rivals)]
        self.is_tied = any(np.isclose(field[arm].value, best.value, 1e-6, 0) for arm in self.close)
        self.standings: dict[int, Standing] = {}
        if self.has_enough_seeds:
            self.standings = {arm: "worse" for arm in others if arm not in self.close}
            # One with no value, as when it never got there, is not said to be near the best.
            near = (arm for arm in self.close if np.isfinite(field[arm].value[0]))
            self.standings |= dict.fromkeys(near, "within_noise")
            self.standings[self.leader] = "within_noise" if self.is_tied else "best"


def verdict(plan: Plan, rankings: list[Ranking]) -> str:
    """There is a ranking for each set of arms that can be compared."""
    if not all(each.has_enough_seeds for each in rankings):
        return f"Too few seeds to tell a difference from noise: that takes {FEWEST_SEEDS}."
    if len(rankings) == 1:
        return _of_one(plan, rankings[0])
    clear = [plan.arms[each.leader] for each in rankings if not each.close]
    if not clear:
        return "In no world is the lead more than noise."
    where = f"{len(clear)} of {len(rankings)} worlds"
    is_one_entry = len({arm.entry for arm in clear}) == 1 < len({arm.entry for arm in plan.arms})
    if is_one_entry:
        return f"{clear[0].label} is ahead by more than noise in {where}."
    return f"The lead is more than noise in {where}."


def _of_one(plan: Plan, ranking: Ranking) -> str:
    leader, close, rivals = title(plan, ranking.leader), ranking.close, ranking.rivals
    if not close:
        return f"{leader} is {'ahead' if rivals == 1 else 'best'}, by more than noise."
    if rivals == 1:
        return "The difference is within noise."
    if len(close) == rivals:
        return "All differences from the best are within noise."
    names = " and ".join(title(plan, arm) for arm in close)
    names = names if len(close) <= MOST_NAMED else f"{len(close)} others"
    if ranking.is_tied:
        return f"{leader} and {names} lead, within noise of each other."
    return f"{leader} is best, but within noise of {names}."
